-- The daemon's life: started when first needed, started again if it dies, and ended with Neovim.
local Connection = require("pegd.daemon.connection")
local config = require("pegd.config")
local notify = require("pegd.notify")
local program = require("pegd.daemon.program")

local M = {}

local MAX_RESTARTS = 3
local RESTART_WINDOW_S = 60
local START_TIMEOUT_MS = 10000
local CONTENT_MODIFIED = -32801

---@type pegd.Connection?
local connection
---@type "off"|"starting"|"running"|"failed"
local status = "off"
---@type integer[] When it died, lately
local deaths = {}

---@type pegd.Action[] Everything that a player can do, once the daemon has said
M.actions = {}

---What to do on each notification, by its method. `exit` hears of the daemon's death, and `start`
---of each new one, before anything else can be sent to it.
---@type table<string, fun(params: any)>
M.on = {}

M.on["window/showMessage"] = function(params)
  local levels = vim.log.levels
  notify.at_level(params.message, ({ levels.ERROR, levels.WARN })[params.type] or levels.INFO)
end

---@param method string
---@param params? table
local function dispatch(method, params)
  if M.on[method] then
    M.on[method](params)
  end
end

---@param problem string
local function give_up(problem)
  status = "failed"
  notify.error(problem)
  if connection then
    connection:kill()
  end
end

---@param list pegd.ActionList
local function learn(list)
  M.actions, status = list.actions, "running"
end

---@type fun()
local start

---@param cause string
local function on_exit(cause)
  connection = nil
  dispatch("exit")
  if status == "off" or status == "failed" then
    return
  end
  deaths = vim.tbl_filter(function(time)
    return os.time() - time < RESTART_WINDOW_S
  end, deaths)
  table.insert(deaths, os.time())
  if #deaths > MAX_RESTARTS then
    return give_up(("The daemon keeps stopping (%s). See :checkhealth pegd."):format(cause))
  end
  start()
end

function start()
  local command, problem = program.find()
  connection = command
    and Connection.start(command, { on_notification = dispatch, on_exit = on_exit })
  if not connection then
    return give_up(problem or ("%s could not be run."):format(command and command[1]))
  end
  M.send("initialize", {
    processId = vim.fn.getpid(),
    clientInfo = { name = "Neovim" },
    locale = config.locale(),
    capabilities = { window = { workDoneProgress = true } },
  })
  connection:notify("initialized", vim.empty_dict())
  M.send("action/list", nil, learn)
  dispatch("start")
end

---Starts the daemon unless it is running. This waits for its table of actions, so keys typed
---meanwhile stay in Neovim's typeahead until there are mappings for them.
---@return boolean running
function M.ensure()
  if status == "failed" then
    notify.warn("The daemon is not running. :Pegd tries it again.")
  elseif status == "off" then
    status = "starting"
    start()
  end
  local function has_settled()
    return status ~= "starting"
  end
  -- -1 is a timeout, as opposed to CTRL-C.
  if not has_settled() and select(2, vim.wait(START_TIMEOUT_MS, has_settled, 1)) == -1 then
    give_up("The daemon does not answer. See :checkhealth pegd.")
  end
  return status == "running"
end

---Lets a daemon that was given up be tried again.
function M.reset()
  if status == "failed" and not connection then
    deaths, status = {}, "off"
  end
end

---@param field "id"|"name"|"gesture"
---@param value string
---@return pegd.Action?
function M.action_with(field, value)
  for _, action in ipairs(M.actions) do
    if action[field] == value then
      return action
    end
  end
end

---@param method string
---@param params table?
---@param callback pegd.Callback
function M.request(method, params, callback)
  if connection then
    connection:request(method, params or vim.empty_dict(), callback)
  else
    vim.schedule_wrap(callback)({ message = "The daemon is not running.", stopped = true })
  end
end

---Tells the player of a refusal. A death is dealt with elsewhere, and a search that play has
---overtaken needs no word.
---@param err pegd.Error?
function M.report(err)
  if err and not err.stopped and err.code ~= CONTENT_MODIFIED then
    notify.warn(err.message)
  end
end

---Sends a request and goes on. A refusal is shown to the player.
---@param method string
---@param params? table
---@param on_result? fun(result: any)
---@param on_lost? fun() Called if the daemon stops before it answers
---@return fun(enough?: fun(): boolean) wait Gives the answer a moment to come, or until `enough`
function M.send(method, params, on_result, on_lost)
  local is_answered = false
  M.request(method, params, function(err, result)
    is_answered = true
    M.report(err)
    if not err and on_result then
      on_result(result)
    elseif err and err.stopped and on_lost then
      on_lost()
    end
  end)
  return function(enough)
    vim.wait(500, function()
      return is_answered or enough ~= nil and enough()
    end, 1)
  end
end

vim.api.nvim_create_autocmd("VimLeavePre", {
  group = vim.api.nvim_create_augroup("pegd.daemon", {}),
  desc = "Let the daemon save the last jump, and end it",
  callback = function()
    status = "off"
    if connection then
      connection:request("shutdown", vim.empty_dict(), function() end)
      connection:notify("exit", vim.empty_dict())
    end
    local ended = vim.wait(1000, function()
      return connection == nil
    end, 1)
    if connection and not ended then
      connection:kill()
    end
  end,
})

return M

-- The daemon's life: started when first needed, started again if it dies, and ended with Neovim.
local Connection = require("pegd.daemon.connection")
local config = require("pegd.config")
local notify = require("pegd.notify")
local program = require("pegd.daemon.program")
local queue = require("pegd.queue")

local M = {}

local MAX_RESTARTS = 3
local RESTART_WINDOW_S = 60
local START_TIMEOUT_MS = 10000
local CONTENT_MODIFIED = -32801

---@type pegd.Connection?
local connection
---@type integer[] When it died, lately
local deaths = {}
local gave_up = false
local leaving = false

---What to do on each notification, by its method. `exit` hears of the daemon's death.
---@type table<string, fun(params: table)>
M.on = {}

M.on["window/showMessage"] = function(params)
  local levels = vim.log.levels
  notify.at_level(params.message, ({ levels.ERROR, levels.WARN })[params.type] or levels.INFO)
end

---@param method string
---@param params table
local function on_notification(method, params)
  if M.on[method] then
    M.on[method](params)
  end
end

---@param cause string
local function on_exit(cause)
  connection = nil
  if leaving then
    return
  end
  deaths = vim.tbl_filter(function(time)
    return os.time() - time < RESTART_WINDOW_S
  end, deaths)
  table.insert(deaths, os.time())
  if #deaths > MAX_RESTARTS then
    gave_up = true
    notify.error(("The daemon keeps stopping (%s). See :checkhealth pegd."):format(cause))
  end
  on_notification("exit", {})
end

---@return string
local function locale()
  for _, name in ipairs({ "LC_ALL", "LC_MESSAGES", "LANG" }) do
    local language = (vim.env[name] or ""):match("^%a+")
    if language then
      return language
    end
  end
  return "en"
end

---@param starting pegd.Connection
local function initialize(starting)
  local answered = false
  vim.defer_fn(function()
    if not answered then
      notify.error("The daemon does not answer. See :checkhealth pegd.")
      gave_up = true
      starting:kill()
    end
  end, START_TIMEOUT_MS)
  M.ask("initialize", {
    processId = vim.fn.getpid(),
    clientInfo = { name = "Neovim" },
    locale = config.get().locale or locale(),
    capabilities = { window = { workDoneProgress = true } },
  })
  answered = true
  M.notify("initialized", vim.empty_dict())
end

---@return boolean
function M.has_given_up()
  return gave_up
end

---Lets a daemon that kept dying be tried again.
function M.forgive()
  if gave_up then
    deaths, gave_up = {}, false
  end
end

local function start()
  local command, problem = program.find()
  connection = command
    and Connection.start(command, { on_notification = on_notification, on_exit = on_exit })
  if connection then
    return initialize(connection)
  end
  notify.error(problem or ("%s could not be run."):format(command and command[1]))
  gave_up = true
end

---Within a task: starts the daemon unless it is running, and again if it dies while starting.
---@return boolean running
function M.ensure()
  while not (connection or gave_up or leaving) do
    start()
  end
  return connection ~= nil and not gave_up
end

---@param method string
---@param params table
function M.notify(method, params)
  if connection then
    connection:notify(method, params)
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
function M.send(method, params, on_result)
  M.request(method, params, function(err, result)
    M.report(err)
    if not err and on_result then
      on_result(result)
    end
  end)
end

---Within a task: sends a request and waits for the answer.
---@param method string
---@param params? table
---@return any result Nil on failure
---@return pegd.Error? error
function M.try(method, params)
  local err, result = queue.await(function(done)
    M.request(method, params, done)
  end)
  return result, err
end

---As `try`, but a refusal is shown to the player.
---@param method string
---@param params? table
---@return any result
function M.ask(method, params)
  local result, err = M.try(method, params)
  M.report(err)
  return result
end

vim.api.nvim_create_autocmd("VimLeavePre", {
  group = vim.api.nvim_create_augroup("pegd.daemon", {}),
  desc = "Let the daemon save the last jump, and end it",
  callback = function()
    queue.settle()
    leaving = true
    M.request("shutdown", nil, function()
      M.notify("exit", vim.empty_dict())
    end)
    local ended = vim.wait(500, function()
      return connection == nil
    end, 1)
    if connection and not ended then
      connection:kill()
    end
  end,
})

return M

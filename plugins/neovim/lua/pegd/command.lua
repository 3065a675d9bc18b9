-- `:Pegd`: reads a subcommand and its argument, and completes them.
local Connection = require("pegd.daemon.connection")
local actions = require("pegd.actions")
local board = require("pegd.ui.board")
local config = require("pegd.config")
local daemon = require("pegd.daemon")
local notify = require("pegd.notify")
local page = require("pegd.ui.page")

local M = {}

local window_mods =
  { "aboveleft", "belowright", "botright", "topleft", "horizontal", "vertical", "tab" }

---What came with a line, from a key or from the command.
---@class pegd.Context
---@field count? integer
---@field selection? pegd.Selection
---@field placement? pegd.Placement
---@field range? integer[] The first and last line

---@param layout string
---@param placement? pegd.Placement
local function open(layout, placement)
  if layout ~= "" and not vim.tbl_contains(config.layouts, layout) then
    notify.warn(("The layouts are %s."):format(table.concat(config.layouts, ", ")))
  elseif daemon.ensure() then
    page.close()
    if board.open(layout ~= "" and { layout = layout } or placement) then
      board.fit()
    end
  end
end

---@param action pegd.Action
---@param argument string
---@param context pegd.Context
local function run_action(action, argument, context)
  if action.argument and action.argument.isFile then
    if argument ~= "" then
      return notify.warn((":Pegd %s takes no argument."):format(action.name))
    end
    local first, last = unpack(context.range or { 1, -1 })
    argument = table.concat(vim.api.nvim_buf_get_lines(0, first - 1, last, false), "\n")
  end
  -- A folder whose name cannot be sent must not stop the commands that have no use for it.
  local folder = vim.fn.getcwd()
  actions.run({
    id = action.id,
    argument = argument,
    count = context.count,
    selection = context.selection,
    folder = not Connection.why_unreadable({ folder }) and folder or nil,
  }, context.placement)
end

---Does what a line such as "move c2-a2" says.
---@param line string
---@param context pegd.Context
function M.run_line(line, context)
  local name, argument = line:match("^%s*(%S*)%s*(.-)%s*$")
  if name == "" or name == "open" then
    open(argument, context.placement)
  elseif name == "close" and argument ~= "" then
    notify.warn(":Pegd close takes no argument.")
  elseif name == "close" then
    page.close()
    board.close()
  elseif daemon.ensure() then
    local action = daemon.action_with("name", name)
    if not action then
      return notify.warn(("There is no :Pegd %s. See :help :Pegd."):format(name))
    end
    run_action(action, argument, context)
  end
end

---@type table<string, true>
local reported = {}

local function report_bad_settings()
  for _, problem in ipairs(select(2, config.read())) do
    if not reported[problem] then
      reported[problem] = true
      notify.warn("pegd: " .. problem)
    end
  end
end

---@param command { args: string, mods?: string, line1?: integer, line2?: integer }
function M.run(command)
  report_bad_settings()
  daemon.reset()
  local mods = vim.tbl_filter(function(mod)
    return vim.tbl_contains(window_mods, mod:match("%a+"))
  end, vim.split(command.mods or "", " "))
  M.run_line(command.args, {
    placement = #mods > 0 and { mods = table.concat(mods, " ") } or nil,
    range = command.line1 and { command.line1, command.line2 },
  })
end

---The subcommands: the plugin's own, and those of the actions that have a name.
---@param listed pegd.Action[]
---@return string[]
function M.names(listed)
  local names = { "close", "open" }
  for _, action in ipairs(listed) do
    vim.list_extend(names, { action.name })
  end
  table.sort(names)
  return names
end

---@param name string? The subcommand, if it has been typed
---@return string[]
local function candidates(name)
  if name == "open" then
    return config.layouts
  elseif not (daemon.ensure() and name) then
    return name and {} or M.names(daemon.actions)
  end
  local action, arguments = daemon.action_with("name", name), {}
  if action then
    local wait = daemon.send("action/complete", { id = action.id }, function(result)
      arguments = result.arguments
    end)
    wait()
  end
  return arguments
end

---@param lead string The word being completed
---@param line string The command line as far as the cursor
---@return string[]
function M.complete(lead, line)
  return vim.tbl_filter(function(candidate)
    return vim.startswith(candidate, lead)
  end, candidates(line:match("Pe?g?d?%s+(%S+)%s")))
end

return M

-- `:Pegd`: reads a subcommand and its argument, and completes them.
local actions = require("pegd.actions")
local config = require("pegd.config")
local daemon = require("pegd.daemon")
local notify = require("pegd.notify")
local queue = require("pegd.queue")

local M = {}

local window_mods =
  { "aboveleft", "belowright", "botright", "topleft", "horizontal", "vertical", "tab" }

---@param name string
---@return pegd.Action?
local function subcommand(name)
  local action = actions.all[name]
  return action and not action.internal and action or nil
end

---Does what a line such as "move c2-a2" says.
---@param line string
---@param call pegd.Call
function M.run_line(line, call)
  local name, argument = line:match("^%s*(%S*)%s*(.-)%s*$")
  name, call.argument = name ~= "" and name or "open", argument ~= "" and argument or nil
  local action = subcommand(name)
  if not action then
    return notify.warn(("There is no :Pegd %s. See :help :Pegd."):format(name))
  elseif call.argument and not action.usage then
    return notify.warn((":Pegd %s takes no argument."):format(name))
  elseif name == "open" and call.argument then
    if not vim.tbl_contains(config.layouts, argument) then
      return notify.warn(("The layouts are %s."):format(table.concat(config.layouts, ", ")))
    end
    call.placement = { layout = argument }
  elseif name == "play" then
    -- Read now, since the game's window is about to become the current one.
    local first, last = unpack(call.range or { 1, -1 })
    call.lines = vim.api.nvim_buf_get_lines(0, first - 1, last, false)
  end
  actions.run(name, call)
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
  daemon.forgive()
  local mods = vim.tbl_filter(function(mod)
    return vim.tbl_contains(window_mods, mod:match("%a+"))
  end, vim.split(command.mods or "", " "))
  M.run_line(command.args, {
    placement = #mods > 0 and { mods = table.concat(mods, " ") } or nil,
    range = command.line1 and { command.line1, command.line2 },
  })
end

---@param lead string The word being completed
---@param line string The command line as far as the cursor
---@return string[]
function M.complete(lead, line)
  local name = line:match("Pe?g?d?%s+(%S+)%s")
  local action, choices = name and subcommand(name), {}
  if not name then
    choices = vim.tbl_filter(subcommand, vim.tbl_keys(actions.all))
    table.sort(choices)
  elseif action and action.complete then
    queue.add(function()
      choices = action.complete()
    end)
    queue.settle()
  end
  return vim.tbl_filter(function(choice)
    return vim.startswith(choice, lead)
  end, choices)
end

return M

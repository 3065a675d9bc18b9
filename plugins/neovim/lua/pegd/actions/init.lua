-- Everything that the player can do, by name. Keys, `:Pegd` and the Lua API all end up in `run`.
local board = require("pegd.ui.board")
local daemon = require("pegd.daemon")
local game = require("pegd.game")
local notify = require("pegd.notify")
local page = require("pegd.ui.page")
local queue = require("pegd.queue")

local M = {}

---How an action was asked for.
---@class pegd.Call
---@field argument? string What followed its name
---@field count? integer
---@field placement? pegd.Placement
---@field click? pegd.Point
---@field link? pegd.Link
---@field range? integer[] The first and last line that the command was given
---@field lines? string[] The text of those lines

---@class pegd.Action
---@field now? fun(call: pegd.Call) Done at once, before keys typed later are looked up
---@field task? fun(call: pegd.Call, state: pegd.State) Done in its turn, and may wait for answers
---@field usage? string Of its argument, if it takes one
---@field complete? fun(): string[] Runs as a task
---@field anywhere? boolean It does not go to the game's window
---@field starts_game? boolean It does not need a game to be under way
---@field prompts? boolean It opens a prompt or a buffer, which the next key is meant for
---@field internal? boolean It is no subcommand

---@type table<string, pegd.Action>
M.all = vim.tbl_extend(
  "error",
  require("pegd.actions.play"),
  require("pegd.actions.coach"),
  require("pegd.actions.notes"),
  require("pegd.actions.games"),
  require("pegd.actions.pickers"),
  require("pegd.actions.windows")
)

---@param action pegd.Action
---@param call pegd.Call
local function perform(action, call)
  if not (action.starts_game and game.connect or game.ensure)() then
    page.close()
    if not game.state then
      board.close()
    end
    return
  end
  board.await_ready()
  action.task(call, game.state)
  -- A first game that was refused would leave the window empty.
  if not game.state then
    game.ensure()
  end
end

---@param name string
---@param call pegd.Call
function M.run(name, call)
  local action = M.all[name]
  if action.task and daemon.has_given_up() then
    return notify.warn("The daemon is not running. :Pegd tries it again.")
  end
  if not action.anywhere then
    page.close()
    -- Neovim may refuse, as it does when there is no room or the command-line window is open.
    local opened, refusal = pcall(board.open, call.placement)
    if not opened then
      return notify.warn(tostring(refusal):match("E%d+: .*") or tostring(refusal))
    end
  end
  if action.now then
    action.now(call)
  end
  if action.task then
    queue.add(function()
      perform(action, call)
    end)
  end
  if action.prompts then
    queue.settle()
  end
end

return M

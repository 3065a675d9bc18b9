-- Runs the daemon's actions. Keys, clicks, `:Pegd`, links and prompts all end up here.
local board = require("pegd.ui.board")
local cursor = require("pegd.ui.cursor")
local daemon = require("pegd.daemon")
local effects = require("pegd.effects")
local page = require("pegd.ui.page")
local progress = require("pegd.progress")
local view = require("pegd.view")

local M = {}

---Sends an action at once, and carries out its effects when they come.
---@param call pegd.RunParams|pegd.ActionCall
---@param on_lost? fun() Called if the daemon stops before it answers
function M.send(call, on_lost)
  local action = assert(daemon.action_with("id", call.id))
  -- Opening the view resumes a game, so an action that may name another goes ahead of that.
  if view.layout or not action.argument then
    board.fit()
  end
  local params = vim.tbl_extend("error", call, { workDoneToken = progress.token() })
  local wait = daemon.send("action/run", params, function(result)
    -- The daemon draws nothing if its cursor stayed, though ours may have strayed from it.
    if params.at then
      board.draw()
    end
    for _, effect in ipairs(result.effects) do
      effects.carry_out(effect, action)
    end
  end, on_lost)
  if not view.layout then
    board.fit()
  end
  if action.takesKeys then
    wait(function()
      return view.done == params.workDoneToken
    end)
  end
end

---Sends what was typed into a prompt. If the daemon dies with it, the next one gets it.
---@param call pegd.ActionCall
function M.answer(call)
  M.send(call, function()
    if daemon.ensure() then
      M.send(call)
    end
  end)
end

---Goes to the game's window, unless the action has no need of it, and sends the action from there.
---@param call pegd.RunParams|pegd.ActionCall
---@param placement? pegd.Placement
function M.run(call, placement)
  if not daemon.ensure() then
    return
  elseif assert(daemon.action_with("id", call.id)).anywhere then
    return M.send(call)
  end
  page.close()
  if board.open(placement) then
    M.send(vim.tbl_extend("keep", call, { at = cursor.lead() }))
  end
end

return M

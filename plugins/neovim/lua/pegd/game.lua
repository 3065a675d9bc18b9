-- The game being played: the last State that the daemon sent, and the way back to it after a crash.
local daemon = require("pegd.daemon")
local events = require("pegd.events")
local progress = require("pegd.progress")
local queue = require("pegd.queue")
local words = require("pegd.words")

local M = {}

---@type pegd.State?
M.state = nil

---The methods that change which game is being played.
---@type table<string, "opens"|"ends">
M.switches = {
  ["game/new"] = "opens",
  ["game/next"] = "opens",
  ["game/open"] = "opens",
  ["game/resume"] = "opens",
  ["game/close"] = "ends",
  ["game/delete"] = "ends",
}

-- What a restarted daemon has to be told: the aids, and the game as text in case it was not saved.
local aids = { verdict = false, safeLandings = false }
---@type string?
local exported
---Whether the daemon that is running has been told.
local is_restored = false

---@param state pegd.State
local function adopt(state)
  local before = M.state and M.state.game == state.game and M.state or nil
  M.state = state
  if not (before and before.revision == state.revision) then
    daemon.request("game/export", nil, function(_, result)
      exported = result and result.text or exported
    end)
  end
  events.emit("PegdChanged")
  if before and before.status ~= "won" and state.status == "won" then
    events.emit("PegdWon")
  end
end

daemon.on["game/didChange"] = function(state)
  if is_restored and M.state and state.game == M.state.game then
    adopt(state)
  end
end

---The saved game is better than our copy, since it keeps its name and what it could redo.
---@param lost pegd.State
---@return pegd.State?
local function reopen(lost)
  local state = not lost.unsaved and daemon.try("game/open", { game = lost.game })
    or exported and daemon.try("game/new", { text = exported })
    or daemon.try("game/resume")
  if state and lost.selected and state.revision == lost.revision then
    return daemon.try("game/tap", { hole = lost.selected })
  end
  return state
end

---Within a task: sees that there is a daemon, and that it has our game if we had one.
---@return boolean
function M.connect()
  if not daemon.ensure() then
    return false
  elseif is_restored then
    return true
  end
  local list = daemon.ask("action/list")
  if not list then
    return false
  end
  words.learn(list)
  daemon.send("aids/set", aids)
  if M.state then
    local state = reopen(M.state)
    if not state then
      return false
    end
    adopt(state)
  end
  is_restored = true
  return true
end

daemon.on.exit = function()
  is_restored = false
  progress.clear()
  queue.add(M.connect)
end

---Within a task: sends a request that may change which game is being played.
---@param method string
---@param params? table
---@return any result
---@return pegd.Error? error
function M.request(method, params)
  local result, err = daemon.try(method, params)
  local effect, named = result and M.switches[method], params and params.game
  if effect == "opens" then
    adopt(result)
  elseif effect == "ends" and M.state and (not named or named == M.state.game) then
    M.state = nil
  end
  return result, err
end

---As `request`, but a refusal is shown to the player.
---@param method string
---@param params? table
function M.switch(method, params)
  local _, err = M.request(method, params)
  daemon.report(err)
end

---Within a task: sees that a game is being played, by resuming the last one if need be.
---@return boolean
function M.ensure()
  if not M.connect() then
    return false
  elseif not M.state then
    M.switch("game/resume")
  end
  return M.state ~= nil
end

---Within a task: the State once every request sent so far has taken effect.
---@return pegd.State?
function M.latest()
  return daemon.ask("game/state")
end

---@param aid "verdict"|"safeLandings"
---@return boolean on
function M.toggle_aid(aid)
  aids[aid] = not aids[aid]
  daemon.send("aids/set", aids)
  return aids[aid]
end

---@param state pegd.State?
---@param hole pegd.Hole?
---@return pegd.Note?
function M.note_on(state, hole)
  return vim.tbl_filter(function(note)
    return note.hole == hole
  end, state and state.notes or {})[1]
end

return M

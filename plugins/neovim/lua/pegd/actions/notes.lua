-- Marks and notes on holes.
local cursor = require("pegd.ui.cursor")
local daemon = require("pegd.daemon")
local game = require("pegd.game")
local notify = require("pegd.notify")
local words = require("pegd.words")

---@type table<string, pegd.Action>
local actions = {}

---An action on the hole that its argument starts with, or else on the one under the cursor.
---@param usage string
---@param act fun(hole: pegd.Hole, rest: string?)
---@return pegd.Action
local function on_hole(usage, act)
  return {
    usage = usage,
    task = function(call)
      local named, rest = ((call.argument or "") .. " "):match("^(%a%d+)%s+(.-)%s*$")
      local hole = named and named:lower() or cursor.hole()
      if not hole then
        return notify.warn("Put the cursor on a hole, or name one.")
      end
      act(hole, not named and call.argument or rest ~= "" and rest or nil)
    end,
  }
end

actions.mark = on_hole("[HOLE] [MARK]", function(hole, mark)
  daemon.send("notes/toggleMark", { hole = hole, mark = mark })
end)

actions.note = on_hole("[HOLE] [TEXT]", function(hole, text)
  if text then
    return daemon.send("notes/set", { hole = hole, text = text })
  end
  local state = game.latest()
  if not state then
    return
  end
  local note = game.note_on(state, hole)
  local prompt = ("%s %s: "):format(words.label("note"), hole)
  vim.ui.input({ prompt = prompt, default = note and note.text }, function(typed)
    if typed then
      -- The prompt may have outlived the game that it was opened on.
      daemon.send("notes/set", { game = state.game, hole = hole, text = typed })
    end
  end)
end)
actions.note.prompts = true

actions["clear-note"] = on_hole("[HOLE]", function(hole, rest)
  daemon.send("notes/clear", { hole = rest or hole })
end)

actions["clear-notes"] = {
  task = function()
    daemon.send("notes/clear")
  end,
}

for name, step in pairs({ ["next-note"] = 1, ["previous-note"] = -1 }) do
  actions[name] = {
    task = function()
      local state = game.latest()
      local holes = state and state.puzzle.holes or {}
      local here = vim.fn.index(holes, cursor.hole() or "")
      for distance = 1, #holes do
        local hole = holes[(here + step * distance) % #holes + 1]
        if game.note_on(state, hole) then
          return cursor.go_to(hole)
        end
      end
    end,
  }
end

return actions

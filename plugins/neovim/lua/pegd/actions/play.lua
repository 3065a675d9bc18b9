-- Moving about the board, jumping, and taking jumps back.
local cursor = require("pegd.ui.cursor")
local daemon = require("pegd.daemon")
local game = require("pegd.game")
local notify = require("pegd.notify")

---@type table<string, pegd.Action>
local actions = {}

local MAX_COUNT = 1000 -- The daemon's limit, which is more than any game has jumps.
local MAX_STEPS = 16 -- No board is wider or higher.

actions.tap = {
  usage = "[HOLE]",
  task = function(call)
    local hole = call.argument or cursor.hole()
    if call.click then
      hole = cursor.hole_near(call.click)
    elseif not hole then
      cursor.go_to_nearest()
    end
    if hole then
      cursor.go_to(hole:lower())
      daemon.send("game/tap", { hole = hole })
    end
  end,
}

actions.drop = {
  task = function()
    local state = game.latest()
    if state and state.selected then
      daemon.send("game/tap", { hole = state.selected })
    end
  end,
}

---Makes a jump, and takes the cursor along with the peg.
---@param method string
---@param params table
---@return boolean made
local function jump(method, params)
  local state = daemon.ask(method, params)
  if state then
    cursor.go_to(state.history[#state.history].to)
  end
  return state ~= nil
end

for _, direction in ipairs({ "left", "down", "up", "right" }) do
  actions[direction] = {
    task = function(call)
      for _ = 1, math.min(call.count or 1, MAX_STEPS) do
        cursor.step(direction)
      end
    end,
  }
  actions["jump-" .. direction] = {
    task = function()
      local from = cursor.hole()
      if from then
        jump("game/moveToward", { from = from, direction = direction })
      else
        cursor.go_to_nearest()
      end
    end,
  }
end

actions.move = {
  usage = "FROM-TO...",
  task = function(call)
    local jumps = {}
    local rest = (call.argument or ""):gsub("(%a%d+)[-%s]+(%a%d+)", function(from, to)
      table.insert(jumps, { from = from, to = to })
      return ""
    end)
    if #jumps == 0 or rest:find("[^%s,]") then
      return notify.warn("Write a jump like this: :Pegd move c2-a2")
    end
    for _, params in ipairs(jumps) do
      if not jump("game/move", params) then
        return
      end
    end
  end,
  complete = function()
    local legal = game.ensure() and daemon.try("game/legalMoves")
    return vim.tbl_map(function(each)
      return each.from .. "-" .. each.to
    end, legal and legal.jumps or {})
  end,
}

for _, name in ipairs({ "undo", "redo" }) do
  actions[name] = {
    usage = "[COUNT]",
    task = function(call)
      if call.argument and not call.argument:find("^%d+$") then
        return notify.warn(("Give a number of jumps, like this: :Pegd %s 2"):format(name))
      end
      local count = tonumber(call.argument) or call.count or 1
      daemon.send("game/" .. name, { count = math.min(count, MAX_COUNT) })
    end,
  }
end

actions.restart = {
  task = function()
    daemon.send("game/restart")
  end,
}

return actions

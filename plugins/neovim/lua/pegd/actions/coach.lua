-- Hints, aids, and the pages that explain the game.
local cursor = require("pegd.ui.cursor")
local daemon = require("pegd.daemon")
local game = require("pegd.game")
local notify = require("pegd.notify")
local page = require("pegd.ui.page")
local progress = require("pegd.progress")
local words = require("pegd.words")

---@param method string
---@param params? table
---@return pegd.Action
local function search(method, params)
  return {
    task = function()
      progress.search(method, params)
    end,
  }
end

---@param aid "verdict"|"safeLandings"
---@return pegd.Action
local function toggle(aid)
  return {
    task = function()
      notify.info(("[%s] %s"):format(game.toggle_aid(aid) and "x" or " ", words.label(aid)))
    end,
  }
end

---@type table<string, pegd.Action>
return {
  hint = search("game/hint"),
  ["gentle-hint"] = search("game/hint", { gentle = true }),
  rewind = search("game/rewind"),
  cancel = { anywhere = true, task = progress.cancel },
  verdict = toggle("verdict"),
  ["safe-landings"] = toggle("safeLandings"),
  guide = page.of_daemon("guide"),
  review = page.of_daemon("review"),
  tutorial = page.of_daemon("lessons"),
  describe = {
    usage = "[HOLE]",
    task = function(call)
      daemon.send("game/describe", { hole = call.argument or cursor.hole() }, function(result)
        notify.info(result.text)
      end)
    end,
  },
}

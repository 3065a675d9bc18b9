-- Opening and closing the game's window, and the list of keys.
local board = require("pegd.ui.board")
local config = require("pegd.config")
local key_list = require("pegd.ui.key_list")
local page = require("pegd.ui.page")

---@type table<string, pegd.Action>
return {
  open = {
    usage = "[LAYOUT]",
    -- Having a task is what brings a game into the window.
    task = function() end,
    complete = function()
      return config.layouts
    end,
  },
  close = {
    anywhere = true,
    now = function()
      page.close()
      board.close()
    end,
  },
  keys = page.action(function(width, fill)
    fill(key_list.draw(width))
  end),
}

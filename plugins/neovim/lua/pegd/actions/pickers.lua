-- Choosing puzzles and saved games through `vim.ui.select`.
local daemon = require("pegd.daemon")
local words = require("pegd.words")

---@type table<string, pegd.Action>
local actions = {}

---@return table[]?
local function saved_games()
  local games, cursor = {}, nil
  repeat
    local list = daemon.ask("game/list", { limit = 1000, cursor = cursor })
    if not list then
      return nil
    end
    vim.list_extend(games, list.games)
    cursor = list.next
  until not cursor
  return games
end

---@param listed table
---@return string
local function game_line(listed)
  local played = listed.playedAt and os.date(", %Y-%m-%d %H:%M", listed.playedAt) or ""
  return words.printable(("%s (%s%s)"):format(listed.title, listed.summary, played))
end

---@class pegd.Picker
---@field items fun(): table[]?
---@field format fun(item: table): string
---@field link fun(item: table): table The request that choosing it sends

---An action that lets the player choose with their own picker.
---@param name string
---@param picker pegd.Picker
local function add_picker(name, picker)
  actions[name] = {
    prompts = true,
    task = function()
      local items = picker.items()
      local options =
        { prompt = words.label(name), kind = "pegd." .. name, format_item = picker.format }
      if items then
        vim.ui.select(items, options, function(item)
          if item then
            require("pegd.actions").run("follow", { link = picker.link(item) })
          end
        end)
      end
    end,
  }
end

add_picker("puzzles", {
  items = function()
    return (daemon.ask("puzzle/list") or {}).puzzles
  end,
  format = function(puzzle)
    local solved = puzzle.solved and ", " .. words.label("solved") or ""
    return ("%s: %s (%s%s)"):format(puzzle.packTitle, puzzle.title, puzzle.summary, solved)
  end,
  link = function(puzzle)
    return { method = "game/new", params = { name = puzzle.name } }
  end,
})

add_picker("games", {
  items = saved_games,
  format = game_line,
  link = function(listed)
    return { method = "game/open", params = { game = listed.game } }
  end,
})

add_picker("delete", {
  items = saved_games,
  format = game_line,
  link = function(listed)
    return { method = "game/delete", params = { game = listed.game } }
  end,
})

return actions

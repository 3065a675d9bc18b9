-- Starting and sharing games.
local daemon = require("pegd.daemon")
local game = require("pegd.game")
local notify = require("pegd.notify")
local page = require("pegd.ui.page")
local window = require("pegd.ui.window")
local words = require("pegd.words")

---@type table<string, pegd.Action>
local actions = {}

---An action that starts a game from the Source that `source_of` makes of its call.
---@param usage string?
---@param source_of fun(call: pegd.Call): table?
---@return pegd.Action
local function starting(usage, source_of)
  return {
    usage = usage,
    starts_game = true,
    task = function(call)
      game.switch("game/new", source_of(call))
    end,
  }
end

actions.new = starting("[NAME|CODE|TEXT]", function(call)
  return call.argument and { typed = call.argument }
end)

actions.new.complete = function()
  local list = game.connect() and daemon.try("puzzle/list")
  return vim.tbl_map(function(puzzle)
    return puzzle.name
  end, list and list.puzzles or {})
end

actions.daily = starting("[DATE]", function(call)
  return { daily = call.argument or "today" }
end)

actions.random = starting("[LEVEL] [SEED]", function(call)
  local level, seed = (call.argument or "2"):match("^(%S+)%s*(.*)$")
  seed = seed ~= "" and seed or os.time() .. vim.fn.reltimestr(vim.fn.reltime())
  return { difficulty = level:find("^%d$") and tonumber(level) or level, seed = seed }
end)

actions.play = starting(nil, function(call)
  return { text = table.concat(call.lines or {}, "\n") }
end)

actions.next = {
  task = function()
    game.switch("game/next")
  end,
}

actions.library = page.of_daemon("puzzles")

actions.follow = {
  internal = true,
  task = function(call)
    local link = assert(call.link)
    game.switch(link.method, link.params)
  end,
}

actions.progress = {
  anywhere = true,
  task = function()
    daemon.send("player/progress", nil, function(progress)
      notify.info(progress.text)
    end)
  end,
}

actions.share = {
  anywhere = true,
  task = function(_, state)
    vim.fn.setreg('"', state.puzzle.code)
    if vim.fn.has("clipboard") == 1 then
      vim.fn.setreg("+", state.puzzle.code)
    end
    notify.info(("%s: %s"):format(words.label("copied"), state.puzzle.code))
  end,
}

actions.export = {
  anywhere = true,
  prompts = true,
  task = function()
    local exported = daemon.ask("game/export")
    if exported then
      page.close()
      if window.is_float(0) then
        window.close(0)
      end
      vim.cmd("new")
      vim.api.nvim_buf_set_lines(0, 0, -1, false, vim.split(vim.trim(exported.text), "\n"))
      vim.bo.filetype = "peg"
    end
  end,
}

return actions

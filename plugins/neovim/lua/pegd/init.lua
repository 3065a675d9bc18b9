-- The Lua API: see `:help pegd-api`. Requiring this loads nothing else.
local M = {}

---Optional. Settings given here win over those in `vim.g.pegd`.
---@param options? pegd.Config
function M.setup(options)
  require("pegd.config").set(options)
end

---Does what `:Pegd` does, as in `run("move c2-a2")`.
---@param line? string
function M.run(line)
  require("pegd.command").run({ args = line or "" })
end

---A copy of the game being played, or nil before the first. It never starts the daemon.
---@return pegd.State?
function M.state()
  local view = package.loaded["pegd.view"]
  return view and view.drawing and vim.deepcopy(view.drawing.state)
end

---Opening the view resumes a game, which these methods are about to replace.
local opens_game = { "game/new", "game/next", "game/open", "game/resume" }

---Sends any of the daemon's methods, in order with the player's keys.
---@param method string
---@param params? table
---@param callback? pegd.Callback
function M.request(method, params, callback)
  local daemon, board = require("pegd.daemon"), require("pegd.ui.board")
  local answer = callback or daemon.report
  if not daemon.ensure() then
    return daemon.request(method, params, answer)
  elseif not vim.tbl_contains(opens_game, method) then
    board.fit()
    return daemon.request(method, params, answer)
  end
  daemon.request(method, params, function(err, result)
    -- A round trip later the new game has been drawn, so `state()` is true in the callback.
    daemon.request("game/state", nil, function()
      answer(err, result)
    end)
  end)
  board.fit()
end

return M

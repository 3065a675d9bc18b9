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
  local game = package.loaded["pegd.game"]
  return game and game.state and vim.deepcopy(game.state)
end

---Sends any of the daemon's methods, in order with the player's keys.
---@param method string
---@param params? table
---@param callback? pegd.Callback
function M.request(method, params, callback)
  local daemon, game = require("pegd.daemon"), require("pegd.game")
  local answer = callback or daemon.report
  require("pegd.queue").add(function()
    if game.switches[method] then
      game.connect()
      local result, err = game.request(method, params)
      game.ensure()
      vim.schedule_wrap(answer)(err, result)
    else
      game.ensure()
      daemon.request(method, params, answer)
    end
  end)
end

return M

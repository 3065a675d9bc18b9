-- `User` autocommands. The parts of the plugin hear of each other through these, as users can.
local M = {}

local group = vim.api.nvim_create_augroup("pegd.events", {})

---@alias pegd.Event "PegdChanged"|"PegdWon"|"PegdDrawn"|"PegdProgress"

---@param event pegd.Event
function M.emit(event)
  -- Neovim runs every listener, then raises the first one's error, which must not stop the game.
  local ok, failure =
    pcall(vim.api.nvim_exec_autocmds, "User", { pattern = event, modeline = false })
  if not ok then
    require("pegd.notify").error(tostring(failure))
  end
end

---@param event pegd.Event
---@param callback fun()
function M.on(event, callback)
  vim.api.nvim_create_autocmd("User", { group = group, pattern = event, callback = callback })
end

return M

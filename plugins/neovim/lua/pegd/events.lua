-- The `User` autocommands of `:help pegd-events`.
local M = {}

---@param event "PegdChanged"|"PegdWon"|"PegdDrawn"|"PegdProgress"
function M.emit(event)
  -- Neovim runs every listener, then raises the first one's error, which must not stop the game.
  local ok, failure =
    pcall(vim.api.nvim_exec_autocmds, "User", { pattern = event, modeline = false })
  if not ok then
    require("pegd.notify").error(tostring(failure))
  end
end

return M

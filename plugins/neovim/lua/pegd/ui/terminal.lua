-- Neovim gives the vowel signs of Indic scripts no cell, and most terminals give them one. It then
-- updates the wrong cells of such a line, and what it draws beyond the text spills into the next.
local M = {}

---Whether a pane has had such text.
M.disagrees = false

---@param lines string[] Just put into a pane
function M.notice(lines)
  M.disagrees = M.disagrees or table.concat(lines):find("\224[\164-\183]") ~= nil -- U+0900 to 0DFF
  M.repaint()
end

---Has the whole screen drawn afresh, if updating a part might leave debris.
function M.repaint()
  if M.disagrees then
    vim.cmd("mode")
  end
end

return M

-- A message that is too long for the command line, shown above it until the next key.
local terminal = require("pegd.ui.terminal")

local M = {}

local api = vim.api

local namespace = api.nvim_create_namespace("pegd.banner")
local float = -1

function M.close()
  vim.on_key(nil, namespace)
  if pcall(api.nvim_win_close, float, true) then
    terminal.repaint()
  end
end

---@param line string
local function open(line)
  local buffer = api.nvim_create_buf(false, true)
  vim.bo[buffer].modifiable = true
  api.nvim_buf_set_lines(buffer, 0, -1, false, { line })
  local width = math.ceil(vim.o.columns * (terminal.disagrees and 0.7 or 1))
  float = api.nvim_open_win(buffer, false, {
    relative = "editor",
    anchor = "SW",
    row = vim.o.lines - vim.o.cmdheight,
    col = 0,
    width = width,
    height = 2,
    style = "minimal",
    border = "none",
    focusable = false,
    noautocmd = true,
  })
  api.nvim_win_call(float, function()
    vim.cmd("noautocmd setlocal bufhidden=wipe wrap linebreak norightleft nofoldenable")
    api.nvim_win_set_height(float, math.ceil(vim.fn.virtcol("$") / width))
  end)
  vim.on_key(M.close, namespace)
end

---@param text string
function M.show(text)
  local line, more = text:gsub("%c", " "), vim.o.more
  -- Only for `:messages`. A redraw in the same command forestalls the prompt.
  vim.o.more = false
  vim.cmd(("echomsg %s | redraw | echo ''"):format(vim.fn.string(line)))
  vim.o.more = more
  terminal.repaint()
  pcall(open, line) -- No window can be opened from the command-line window.
end

return M

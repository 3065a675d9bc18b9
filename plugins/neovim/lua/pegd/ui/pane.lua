-- Puts a pane that the daemon has drawn into a buffer.
local guides = require("pegd.ui.guides")
local highlights = require("pegd.ui.highlights")
local terminal = require("pegd.ui.terminal")
local window = require("pegd.ui.window")

local M = {}

local namespace = vim.api.nvim_create_namespace("pegd.pane")

---Text that someone else wrote, made fit for one line of the screen.
---@param text string
---@return string
function M.printable(text)
  return vim.fn.strtrans((text:gsub("%c", " ")))
end

---Makes a buffer one that cannot be edited, and has nothing to save.
---@param buffer integer
function M.prepare(buffer)
  local options = vim.bo[buffer]
  options.buftype = "nowrite" -- A session would bring a "nofile" buffer back empty.
  options.buflisted = false
  options.swapfile = false
  options.modeline = false
  options.modifiable = false
  options.readonly = false -- Under `nvim -R`, drawing would raise a warning.
  options.undolevels = -1
  guides.keep_out(buffer)
  window.keep_steady(buffer)
end

---@param buffer integer
---@param pane pegd.Drawing|pegd.Page
function M.draw(buffer, pane)
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  vim.bo[buffer].modifiable = true
  vim.api.nvim_buf_set_lines(buffer, 0, -1, false, pane.lines)
  vim.bo[buffer].modifiable = false
  for _, span in ipairs(pane.spans) do
    vim.api.nvim_buf_set_extmark(buffer, namespace, span.line, span.start, {
      end_col = span["end"],
      hl_group = highlights.groups[span.style],
    })
  end
  terminal.notice(pane.lines)
end

return M

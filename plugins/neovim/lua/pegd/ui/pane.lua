-- Puts a pane that the daemon has drawn into a buffer.
local config = require("pegd.config")
local highlights = require("pegd.ui.highlights")

local M = {}

local namespace = vim.api.nvim_create_namespace("pegd.pane")

---What the daemon must know to draw for this editor.
---@param size { width: integer, height?: integer }
---@return table
function M.params(size)
  return vim.tbl_extend("error", size, {
    encoding = "utf-8",
    charset = config.get().charset,
    ambiguousWidth = vim.o.ambiwidth == "double" and 2 or 1,
  })
end

---Makes a buffer one that cannot be edited, and has nothing to save.
---@param buffer integer
function M.prepare(buffer)
  local options = vim.bo[buffer]
  options.buftype = "nofile"
  options.buflisted = false
  options.swapfile = false
  options.modeline = false
  options.modifiable = false
  options.undolevels = -1
end

---@param buffer integer
---@param pane pegd.Text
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
end

return M

-- Puts a pane that the daemon has drawn into a buffer.
local guides = require("pegd.ui.guides")
local highlights = require("pegd.ui.highlights")
local terminal = require("pegd.ui.terminal")
local window = require("pegd.ui.window")

local M = {}

local api = vim.api

local SHADE, SPAN = 100, 4096 -- Priorities. Each shade lies on those before it.

local namespace = api.nvim_create_namespace("pegd.pane")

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
  options.undolevels = -1
  guides.keep_out(buffer)
  window.keep_steady(buffer)
end

---A line's text, then the start, end, group and priority of each of its highlights.
---@alias pegd.Row any[]

---@param pane pegd.Drawing|pegd.Page
---@return pegd.Row[]
local function rows_of(pane)
  local rows = {}
  for number, text in ipairs(pane.lines) do
    rows[number] = { text }
  end
  local function add(stretches, groups, priority)
    for _, it in ipairs(stretches) do
      local row, group = rows[it.line + 1], groups[it.style]
      if group then
        local n = #row
        row[n + 1], row[n + 2], row[n + 3], row[n + 4] = it.start, it["end"], group, priority + n
      end
    end
  end
  add(pane.shades or {}, highlights.shades, SHADE)
  add(pane.spans, highlights.groups, SPAN)
  return rows
end

---@param row pegd.Row
---@param other pegd.Row?
---@return boolean
local function is_same(row, other)
  if not other or #row ~= #other then
    return false
  end
  for i = 1, #row do
    if row[i] ~= other[i] then
      return false
    end
  end
  return true
end

---@param buffer integer
---@param line integer From 0
---@param row pegd.Row
local function draw_row(buffer, line, row)
  api.nvim_buf_clear_namespace(buffer, namespace, line, line + 1)
  api.nvim_buf_set_lines(buffer, line, line + 1, false, { row[1] })
  for i = 2, #row, 4 do
    local mark = { end_col = row[i + 1], hl_group = row[i + 2], priority = row[i + 3] }
    api.nvim_buf_set_extmark(buffer, namespace, line, row[i], mark)
  end
end

---Draws the lines that have changed, which after most keys are few.
---@param buffer integer
---@param pane pegd.Drawing|pegd.Page
---@param before? pegd.Row[] What the last call for this buffer returned
---@return pegd.Row[] rows
---@return boolean has_changed
function M.draw(buffer, pane, before)
  local rows, options = rows_of(pane), vim.bo[buffer]
  local changed = {}
  for number, row in ipairs(rows) do
    if not is_same(row, before and before[number]) then
      table.insert(changed, number)
    end
  end
  local is_shorter = #rows < api.nvim_buf_line_count(buffer)
  if #changed == 0 and not is_shorter then
    return rows, false
  end
  if options.readonly then -- `nvim -R` sets it, and would warn.
    options.readonly = false
  end
  options.modifiable = true
  if not before then
    api.nvim_buf_clear_namespace(buffer, namespace, 0, -1) -- They outlast `:edit`.
  end
  for _, number in ipairs(changed) do
    draw_row(buffer, number - 1, rows[number])
  end
  if is_shorter then
    api.nvim_buf_clear_namespace(buffer, namespace, #rows, -1)
    api.nvim_buf_set_lines(buffer, #rows, -1, false, {})
  end
  options.modifiable = false
  local top = pane.shades and pane.shades[#pane.shades]
  if top and top.style ~= "board" then
    highlights.hide_signs() -- No event tells of a `:highlight` that changes their shade.
  end
  terminal.notice(pane.lines)
  return rows, true
end

return M

-- What is shown on the pane and is not its text: long work's progress, and the cursor's note.
local cursor = require("pegd.ui.cursor")
local daemon = require("pegd.daemon")
local groups = require("pegd.ui.highlights").groups
local pane = require("pegd.ui.pane")
local progress = require("pegd.progress")
local view = require("pegd.view")
local window = require("pegd.ui.window")

local M = {}

local api = vim.api

local namespace = api.nvim_create_namespace("pegd.overlay")

---@param work pegd.Work
---@return string[][] chunks
local function progress_chunks(work)
  local share = work.percentage > 0 and (" %d%%"):format(work.percentage) or "..."
  local chunks = { { " " .. work.title .. share .. "  ", groups.prompt } }
  local interrupt = assert(daemon.action_with("gesture", "interrupt"))
  for _, binding in ipairs(view.layout.keys or {}) do
    if binding.action == interrupt.id then
      table.insert(chunks, { " " .. binding.keys[1], groups.key })
      table.insert(chunks, { " " .. interrupt.label .. "  ", groups.muted })
    end
  end
  return chunks
end

---In place of the footer, or else below the pane, or else at the end of its top line. The end of
---a hole's own line will not do, since the words beside the board may fill it.
---@param buffer integer
---@param drawing pegd.Drawing
---@param chunks string[][]
local function draw_status(buffer, drawing, chunks)
  local line, mark = 0, { virt_text = chunks, virt_text_pos = "right_align" }
  local footer = drawing.footer
  if footer then
    line, mark.virt_text_pos = footer, "overlay"
    table.insert(chunks, { (" "):rep(view.layout.width), groups.muted })
  elseif #drawing.lines < view.layout.height then
    line, mark = #drawing.lines - 1, { virt_lines = { chunks } }
  end
  api.nvim_buf_set_extmark(buffer, namespace, line, 0, mark)
end

---@param buffer integer
---@param drawing pegd.Drawing
---@return string[]? chunk
local function note_chunk(buffer, drawing)
  local shown = api.nvim_get_current_buf() == buffer and 0 or window.showing(buffer)[1]
  local spot = shown and cursor.spot_in(shown)
  for _, note in ipairs(drawing.state.notes) do
    if spot and note.hole == spot.hole and note.text then
      return { (" %s: %s"):format(note.hole, pane.printable(note.text)), groups.note }
    end
  end
end

---@param buffer integer
---@param drawing pegd.Drawing What it shows
function M.draw(buffer, drawing)
  api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  local work = progress.current()
  local chunks = work and progress_chunks(work) or {}
  chunks[#chunks + 1] = #drawing.state.notes > 0 and note_chunk(buffer, drawing) or nil
  if #chunks > 0 then
    draw_status(buffer, drawing, chunks)
  end
end

return M

-- What is shown around the pane and is not its text: the keys that matter now or the progress of
-- long work below it, and beside it the note under the cursor.
local config = require("pegd.config")
local cursor = require("pegd.ui.cursor")
local game = require("pegd.game")
local groups = require("pegd.ui.highlights").groups
local keys = require("pegd.keys")
local progress = require("pegd.progress")
local window = require("pegd.ui.window")
local words = require("pegd.words")

local M = {}

local api = vim.api

local namespace = api.nvim_create_namespace("pegd.footer")

---The actions to offer, by the game's status. Those before the last go when room is short.
local offers = {
  playing = { "tap", "undo", "hint", "library", "keys" },
  stuck = { "undo", "restart", "review", "keys" },
  won = { "next", "library", "share", "keys" },
}

---How many of a window's lines to keep for the footer. In a low window the board comes first.
---@param room integer
---@return integer
function M.height(room)
  return config.get().footer and room > 10 and 1 or 0
end

---@param names string[]
---@param width integer
---@return string[][] chunks
local function key_chunks(names, width)
  local chunks, used, bound = {}, 0, keys.by_action()
  for _, name in ipairs(names) do
    if bound[name] then
      local key, label = " " .. bound[name][1], " " .. words.label(name) .. "  "
      vim.list_extend(chunks, { { key, groups.key }, { label, groups.muted } })
      used = used + api.nvim_strwidth(key .. label)
    end
  end
  if used - 2 > width and #names > 1 then
    return key_chunks(
      vim.list_extend(vim.list_slice(names, 1, #names - 2), { names[#names] }),
      width
    )
  end
  return chunks
end

---@param width integer
---@return string[][] chunks
local function footer_chunks(width)
  local work = progress.current()
  if work then
    local share = work.percentage > 0 and (" %d%%"):format(work.percentage) or "..."
    local chunk = { " " .. work.title .. share .. "  ", groups.prompt }
    return vim.list_extend({ chunk }, key_chunks({ "cancel" }, width))
  end
  return config.get().footer and game.state and key_chunks(offers[game.state.status], width) or {}
end

---@param buffer integer
function M.draw(buffer)
  api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  local width, height = window.room(window.showing(buffer))
  local lines = api.nvim_buf_line_count(buffer)
  local chunks = footer_chunks(width)
  if lines >= height and progress.current() then
    -- There is no room below, and progress matters more than the top line's end.
    local on_top = { virt_text = chunks, virt_text_pos = "right_align" }
    api.nvim_buf_set_extmark(buffer, namespace, 0, 0, on_top)
  elseif #chunks > 0 then
    local virt_lines = height - lines >= 2 and { { { "", groups.muted } }, chunks } or { chunks }
    api.nvim_buf_set_extmark(buffer, namespace, lines - 1, 0, { virt_lines = virt_lines })
  end

  local note = game.note_on(game.state, cursor.hole())
  local spot = note and cursor.spot_of(note.hole)
  if note and note.text and spot and spot.line < lines then
    local text = ("  %s: %s"):format(note.hole, words.printable(note.text))
    api.nvim_buf_set_extmark(
      buffer,
      namespace,
      spot.line,
      0,
      { virt_text = { { text, groups.note } } }
    )
  end
end

return M

-- A window for reading one of the daemon's pages, and following its links.
local mouse = require("pegd.ui.mouse")
local pane = require("pegd.ui.pane")
local terminal = require("pegd.ui.terminal")
local window = require("pegd.ui.window")

local M = {}

local api = vim.api

local WIDTH = 78

---@type integer? The window of the page that is open
local shown

---@return integer
function M.width()
  return math.min(WIDTH, (window.float_room()))
end

function M.close()
  local closing = shown
  shown = nil
  if closing and api.nvim_win_is_valid(closing) then
    api.nvim_win_close(closing, true)
    terminal.repaint()
  end
end

---How far a link is after (above 0) or before (below 0) a byte of its line.
---@param link pegd.Link
---@param byte integer From 0
---@return integer
local function offset(link, byte)
  return math.max(link.start - byte, 0) + math.min(link["end"] - 1 - byte, 0)
end

---Follows the link of a line that is nearest to a byte.
---@param links pegd.Link[]
---@param line integer From 0
---@param byte integer From 0
local function follow(links, line, byte)
  local nearest, least = nil, math.huge
  for _, link in ipairs(links) do
    local distance = math.abs(offset(link, byte))
    if link.line == line and distance < least then
      nearest, least = link, distance
    end
  end
  if nearest then
    require("pegd.actions").run(nearest.run)
  end
end

---@param links pegd.Link[]
---@param step 1|-1
local function go_to_link(links, step)
  local line, byte = vim.fn.line(".") - 1, vim.fn.col(".") - 1
  local first, last = step == 1 and 1 or #links, step == 1 and #links or 1
  local target = links[first]
  for i = last, first, -step do
    local ahead = links[i].line == line and offset(links[i], byte) or links[i].line - line
    target = ahead * step > 0 and links[i] or target
  end
  if target then
    api.nvim_win_set_cursor(0, { target.line + 1, target.start })
  end
end

---@param buffer integer
---@param links pegd.Link[]
local function attach_keys(buffer, links)
  local function map(key, description, callback)
    local options = { buffer = buffer, nowait = true, desc = "pegd: " .. description }
    vim.keymap.set("n", key, callback, options)
  end
  map("q", "close", M.close)
  map("<Esc>", "close", M.close)
  map("<C-c>", "close", M.close)
  map("<CR>", "follow the link", function()
    follow(links, vim.fn.line(".") - 1, vim.fn.col(".") - 1)
  end)
  map("<Tab>", "next link", function()
    go_to_link(links, 1)
  end)
  map("<S-Tab>", "previous link", function()
    go_to_link(links, -1)
  end)
  mouse.attach(buffer, function(point)
    follow(links, point.line, vim.fn.getmousepos().column - 1)
  end)
end

---Shows a page, in place of any that is open.
---@param page pegd.PageEffect
function M.show(page)
  M.close()
  local buffer = api.nvim_create_buf(false, true)
  pane.prepare(buffer)
  vim.bo[buffer].bufhidden = "wipe"
  attach_keys(buffer, page.links)
  pane.draw(buffer, page)

  window.open_over(buffer, M.width(), #page.lines)
  local own = api.nvim_get_current_win()
  shown = own
  vim.cmd("stopinsert")
  if #page.links > 1 and not terminal.disagrees then
    vim.cmd("setlocal cursorline")
  end
  local link = page.links[1]
  if link and link.line < api.nvim_win_get_height(own) then
    api.nvim_win_set_cursor(own, { link.line + 1, link.start })
  end
  vim.bo[buffer].filetype = "pegd-page"
  terminal.repaint()

  ---@param event string
  ---@param callback fun()
  local function while_open(event, callback)
    api.nvim_create_autocmd(event, {
      buffer = buffer,
      callback = vim.schedule_wrap(function()
        if shown == own then
          callback()
        end
      end),
    })
  end
  while_open("WinLeave", M.close)
  while_open("WinScrolled", terminal.repaint)
  while_open("VimResized", function()
    require("pegd.actions").send(page.run)
  end)
end

return M

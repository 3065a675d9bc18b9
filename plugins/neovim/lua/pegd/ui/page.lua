-- A window for reading one of the daemon's pages, and following its links.
local daemon = require("pegd.daemon")
local mouse = require("pegd.ui.mouse")
local pane = require("pegd.ui.pane")
local progress = require("pegd.progress")
local terminal = require("pegd.ui.terminal")
local window = require("pegd.ui.window")

local M = {}

local api = vim.api

local WIDTH = 78

---@class pegd.PageLink: pegd.Link
---@field instead? fun() What following it does, in place of its action

---A page of the daemon's, or a list that is made to look like one.
---@class pegd.Page
---@field lines string[]
---@field spans pegd.Span[]
---@field shades? pegd.Shade[]
---@field links pegd.PageLink[]
---@field current? pegd.Link Where the cursor starts
---@field run? pegd.ActionCall What draws it again
---@field standings? integer

---@type { window: integer, buffer: integer, page: pegd.Page }? The page that is open
local shown

---@return integer
function M.width()
  return math.min(WIDTH, (window.float_room()))
end

function M.close()
  local closing = shown
  shown = nil
  if closing and api.nvim_win_is_valid(closing.window) then
    api.nvim_win_close(closing.window, true)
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
---@param line integer From 0
---@param byte integer From 0
local function follow(line, byte)
  local nearest, least = nil, math.huge
  for _, link in ipairs(shown and shown.page.links or {}) do
    local distance = math.abs(offset(link, byte))
    if link.line == line and distance < least then
      nearest, least = link, distance
    end
  end
  if nearest and nearest.instead then
    nearest.instead()
  elseif nearest then
    require("pegd.actions").run(nearest.run)
  end
end

---@param step 1|-1
local function go_to_link(step)
  local links = shown and shown.page.links or {}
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
local function attach_keys(buffer)
  local function map(key, description, callback)
    local options = { buffer = buffer, nowait = true, desc = "pegd: " .. description }
    vim.keymap.set("n", key, callback, options)
  end
  map("q", "close", M.close)
  map("<Esc>", "close", M.close)
  map("<C-c>", "close", M.close)
  map("<CR>", "follow the link", function()
    follow(vim.fn.line(".") - 1, vim.fn.col(".") - 1)
  end)
  map("<Tab>", "next link", function()
    go_to_link(1)
  end)
  map("<S-Tab>", "previous link", function()
    go_to_link(-1)
  end)
  mouse.attach(buffer, function(point)
    follow(point.line, vim.fn.getmousepos().column - 1)
  end)
end

---Draws a page in the open one's window, so that the reader keeps their place.
---@param page pegd.Page
function M.replace(page)
  local own = assert(shown)
  own.page = page
  pane.draw(own.buffer, page)
  window.recentre(own.buffer, M.width(), #page.lines)
end

---Asks for the open page again.
local function refresh()
  local own = shown
  if not (own and own.page.run) then
    return
  end
  local params = vim.tbl_extend("error", own.page.run, { workDoneToken = progress.token() })
  daemon.send("action/run", params, function(result)
    for _, effect in ipairs(result.effects) do
      if effect.kind == "page" and shown == own and api.nvim_buf_is_loaded(own.buffer) then
        M.replace(effect)
      end
    end
  end)
end

---Keeps a page of results up to date.
---@param standings integer? The latest drawing's
function M.follow_standings(standings)
  local page = shown and shown.page
  if page and page.standings and page.standings ~= standings then
    page.standings = standings -- So that it is asked for only once
    refresh()
  end
end

---Closes the page's window once `:edit` or the like has put another buffer there, which goes to
---the window beneath.
local function give_way()
  local own = assert(shown).window
  if not api.nvim_win_is_valid(own) then
    return M.close()
  end
  local buffer, position = api.nvim_win_get_buf(own), api.nvim_win_get_cursor(own)
  M.close()
  if buffer ~= api.nvim_get_current_buf() then
    window.leave_float()
    vim.cmd("hide buffer! " .. buffer)
    api.nvim_win_set_cursor(0, position)
  end
end

---Shows a page, in place of any that is open.
---@param page pegd.Page
function M.show(page)
  M.close()
  local buffer = api.nvim_create_buf(false, true)
  pane.prepare(buffer)
  vim.bo[buffer].bufhidden = "wipe"
  attach_keys(buffer)
  pane.draw(buffer, page)

  window.open_over(buffer, M.width(), #page.lines)
  local own = { window = api.nvim_get_current_win(), buffer = buffer, page = page }
  shown = own
  vim.cmd("stopinsert")
  if #page.links > 1 and not terminal.disagrees then
    vim.cmd("setlocal cursorline")
  end
  local link = page.current or page.links[1]
  if link and (page.current or link.line < api.nvim_win_get_height(own.window)) then
    api.nvim_win_set_cursor(own.window, { link.line + 1, link.start })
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
  while_open("BufWinLeave", give_way)
  while_open("WinScrolled", terminal.repaint)
  while_open("VimResized", function()
    window.recentre(buffer, M.width(), #own.page.lines)
    require("pegd.ui.board").fit()
    refresh()
  end)
end

return M

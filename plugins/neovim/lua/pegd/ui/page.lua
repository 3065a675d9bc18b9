-- A float for reading: the guide, the review, the lessons, the puzzles or the keys.
local daemon = require("pegd.daemon")
local mouse = require("pegd.ui.mouse")
local pane = require("pegd.ui.pane")
local progress = require("pegd.progress")
local queue = require("pegd.queue")
local window = require("pegd.ui.window")

local M = {}

local api = vim.api

local WIDTH = 78

---@class pegd.Page
---@field buffer integer
---@field window integer
---@field source pegd.PageSource
---@field links pegd.Link[]
---@field cancel? fun() Ends the search that is to fill it

---@type pegd.Page?
local open

---@return integer
local function width()
  return math.min(WIDTH, (window.float_room()))
end

function M.close()
  local page = open
  open = nil
  if page and page.cancel then
    page.cancel()
  end
  if page and api.nvim_win_is_valid(page.window) then
    api.nvim_win_close(page.window, true)
  end
end

---@param line integer From 0
local function follow(line)
  local link = vim.tbl_filter(function(link)
    return link.line == line
  end, open and open.links or {})[1]
  if link then
    require("pegd.actions").run("follow", { link = link })
  end
end

---@param step 1|-1
local function go_to_link(step)
  local links, line = open and open.links or {}, vim.fn.line(".") - 1
  local first, last = step == 1 and 1 or #links, step == 1 and #links or 1
  local target = links[first]
  for i = last, first, -step do
    target = (links[i].line - line) * step > 0 and links[i] or target
  end
  if target then
    api.nvim_win_set_cursor(0, { target.line + 1, target.start })
  end
end

---@param buffer integer
local function attach_keys(buffer)
  local function map(key, description, callback)
    vim.keymap.set("n", key, function()
      queue.settle()
      callback()
    end, { buffer = buffer, nowait = true, desc = "pegd: " .. description })
  end
  map("q", "close", M.close)
  map("<Esc>", "close", M.close)
  map("<C-c>", "close", M.close)
  map("<CR>", "follow the link", function()
    follow(vim.fn.line(".") - 1)
  end)
  map("<Tab>", "next link", function()
    go_to_link(1)
  end)
  map("<S-Tab>", "previous link", function()
    go_to_link(-1)
  end)
  mouse.attach(buffer, function(point)
    follow(point.line)
  end)
end

---Gets the text of a page for a given width, and hands it to `fill`. It runs as a task.
---@alias pegd.PageSource fun(width: integer, fill: fun(drawn: pegd.Text)): (cancel: function?)

---@param page pegd.Page
---@param drawn pegd.Text
local function fill(page, drawn)
  if page ~= open or not api.nvim_win_is_valid(page.window) then
    return
  end
  pane.draw(page.buffer, drawn)
  page.links = drawn.links or {}
  if #page.links > 1 then
    vim.fn.win_execute(page.window, "setlocal cursorline")
  end
  window.centre(page.window, width(), #drawn.lines)
  local link = page.links[1]
  local in_view = link and link.line < api.nvim_win_get_height(page.window)
  api.nvim_win_set_cursor(page.window, in_view and { link.line + 1, link.start } or { 1, 0 })
end

---Within a task: fills the page that is open.
local function load()
  local page = open
  if page then
    page.cancel = page.source(width(), function(drawn)
      fill(page, drawn)
    end)
    -- Only a long review is answered later than this, and that must not hold up the player's keys.
    daemon.try("game/state")
  end
end

---Opens an empty page at once, so that keys typed before its text arrives go to the right buffer.
---@param source pegd.PageSource
local function open_empty(source)
  local buffer = api.nvim_create_buf(false, true)
  pane.prepare(buffer)
  vim.bo[buffer].bufhidden = "wipe"
  attach_keys(buffer)
  pane.draw(buffer, { lines = { " ..." }, spans = {} })
  local float = window.open_float(buffer, width(), 1)
  local page = { buffer = buffer, window = float, source = source, links = {} }
  open = page
  vim.bo[buffer].filetype = "pegd-page"
  api.nvim_create_autocmd("WinLeave", {
    buffer = buffer,
    callback = vim.schedule_wrap(function()
      if open == page then
        M.close()
      end
    end),
  })
  api.nvim_create_autocmd("VimResized", {
    buffer = buffer,
    callback = function()
      queue.add(load)
    end,
  })
end

---The action that shows a page.
---@param source pegd.PageSource
---@return pegd.Action
function M.action(source)
  return {
    now = function()
      open_empty(source)
    end,
    task = load,
  }
end

---The action that shows one of the pages that the daemon draws.
---@param name "guide"|"review"|"lessons"|"puzzles"
---@return pegd.Action
function M.of_daemon(name)
  return M.action(function(room, on_drawn)
    local params = vim.tbl_extend("error", pane.params({ width = room }), { page = name })
    return progress.search("page/render", params, on_drawn)
  end)
end

return M

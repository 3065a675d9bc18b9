-- A float for reading one of the daemon's pages, and following its links.
local mouse = require("pegd.ui.mouse")
local pane = require("pegd.ui.pane")
local window = require("pegd.ui.window")

local M = {}

local api = vim.api

local WIDTH = 78

---@type integer? The window of the page that is open
local float

---@return integer
function M.width()
  return math.min(WIDTH, (window.float_room()))
end

function M.close()
  local closing = float
  float = nil
  if closing and api.nvim_win_is_valid(closing) then
    api.nvim_win_close(closing, true)
  end
end

---@param links pegd.Link[]
---@param line integer From 0
local function follow(links, line)
  for _, link in ipairs(links) do
    if link.line == line then
      return require("pegd.actions").run(link.run)
    end
  end
end

---@param links pegd.Link[]
---@param step 1|-1
local function go_to_link(links, step)
  local line = vim.fn.line(".") - 1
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
    follow(links, vim.fn.line(".") - 1)
  end)
  map("<Tab>", "next link", function()
    go_to_link(links, 1)
  end)
  map("<S-Tab>", "previous link", function()
    go_to_link(links, -1)
  end)
  mouse.attach(buffer, function(point)
    follow(links, point.line)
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

  local own = window.open_float(buffer, M.width(), #page.lines)
  float = own
  vim.cmd("stopinsert")
  if #page.links > 1 then
    vim.cmd("setlocal cursorline")
  end
  local link = page.links[1]
  if link and link.line < api.nvim_win_get_height(own) then
    api.nvim_win_set_cursor(own, { link.line + 1, link.start })
  end
  vim.bo[buffer].filetype = "pegd-page"

  ---@param event string
  ---@param callback fun()
  local function while_open(event, callback)
    api.nvim_create_autocmd(event, {
      buffer = buffer,
      callback = vim.schedule_wrap(function()
        if float == own then
          callback()
        end
      end),
    })
  end
  while_open("WinLeave", M.close)
  while_open("VimResized", function()
    require("pegd.actions").send(page.run)
  end)
end

return M

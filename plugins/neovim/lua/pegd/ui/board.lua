-- The game's buffer: it shows the view's drawings, and keeps the view the size of its windows.
local config = require("pegd.config")
local cursor = require("pegd.ui.cursor")
local daemon = require("pegd.daemon")
local events = require("pegd.events")
local keys = require("pegd.keys")
local mouse = require("pegd.ui.mouse")
local notify = require("pegd.notify")
local overlay = require("pegd.ui.overlay")
local page = require("pegd.ui.page")
local pane = require("pegd.ui.pane")
local terminal = require("pegd.ui.terminal")
local view = require("pegd.view")
local window = require("pegd.ui.window")

local M = {}

local api = vim.api

local NAME = "pegd://game"

local buffer = -1
---@type pegd.Binding[]
local bindings = {}
---@type pegd.Drawing? What the buffer shows
local drawn
---@type pegd.Row[]?
local rows

local function decorate()
  if drawn and api.nvim_buf_is_loaded(buffer) then
    overlay.draw(buffer, drawn)
  end
end

function M.draw()
  local drawing = view.drawing
  if not (drawing and api.nvim_buf_is_loaded(buffer)) then
    return
  end
  local before, has_changed = drawn, false
  drawn = drawing
  cursor.keep(buffer, drawing, function()
    rows, has_changed = pane.draw(buffer, drawing, before and rows)
  end)
  decorate()
  if has_changed or not (before and vim.deep_equal(before.state, drawing.state)) then
    events.emit("PegdDrawn")
  end
end

---@return boolean
function M.is_shown()
  return #window.showing(buffer) > 0
end

---Opens the view, or tells it of a change to the windows or the settings.
function M.fit()
  if view.layout and not M.is_shown() then
    return
  end
  local settings = config.get()
  local width, height = window.room(window.showing(buffer))
  view.open({
    width = width,
    height = height,
    pageWidth = page.width(),
    encoding = "utf-8",
    charset = settings.charset,
    ambiguousWidth = vim.o.ambiwidth == "double" and 2 or 1,
    footer = settings.footer,
    parts = false,
    -- Neovim 0.7 would encode an empty list as an object.
    keys = #bindings > 0 and bindings or nil,
  })
end

local function listen()
  local group = api.nvim_create_augroup("pegd.board", {})
  local function on(event, options, callback)
    options.group, options.callback = group, callback
    api.nvim_create_autocmd(event, options)
  end
  on("BufWinEnter", { buffer = buffer }, window.make_plain)
  on("CursorMoved", { buffer = buffer }, decorate)
  on("BufEnter", { buffer = buffer }, function()
    vim.cmd("stopinsert")
  end)
  on("User", { pattern = "PegdProgress" }, function()
    decorate()
    terminal.repaint()
  end)
  on("VimResized", {}, function()
    window.recentre(buffer)
  end)
  on("OptionSet", { pattern = "ambiwidth" }, M.fit)
  -- WinScrolled also tells of a change of size, and Neovim 0.7 has no WinResized.
  on({ "VimResized", "WinScrolled", "WinEnter", "WinClosed", "BufWinEnter" }, {}, function()
    vim.schedule(M.fit)
  end)
end

---Makes a buffer the game's: a new one, or one that `:edit` or a session is reading.
---@param number integer
function M.attach(number)
  buffer, drawn = number, nil
  listen()
  pane.prepare(buffer)
  vim.bo[buffer].bufhidden = "hide"
  bindings = keys.attach(buffer)
  mouse.attach(buffer, function(point)
    local click = assert(daemon.action_with("gesture", "click"))
    require("pegd.actions").run({ id = click.id, at = point })
  end)
  cursor.forget()
  -- Later, since `:edit` moves the cursor once it has read the buffer.
  vim.schedule(M.draw)
end

local function create()
  -- `:bdelete` leaves a buffer with our name.
  if vim.fn.bufexists(NAME) == 1 then
    api.nvim_buf_delete(vim.fn.bufadd(NAME), { force = true })
  end
  M.attach(api.nvim_create_buf(false, true))
  api.nvim_buf_set_name(buffer, NAME)
end

---@param placement? pegd.Placement
local function enter(placement)
  if not api.nvim_buf_is_loaded(buffer) then
    create()
  end
  local shown = window.showing(buffer)[1]
  local is_here = shown and api.nvim_win_get_tabpage(shown) == api.nvim_get_current_tabpage()
  if placement or not (is_here or shown and config.get().window == "tab") then
    if shown and window.is_float(shown) then
      api.nvim_win_close(shown, false)
    end
    window.open(buffer, placement or {})
    cursor.adopt(api.nvim_get_current_win())
  elseif api.nvim_get_current_buf() ~= buffer then
    api.nvim_set_current_win(shown)
  end
  -- Last, so that the user's FileType autocommands have the last word on the window too.
  if vim.bo[buffer].filetype == "" then
    vim.bo[buffer].filetype = "pegd"
  end
end

---Goes to the game's window, and opens one if there is none or if `placement` asks for one.
---@param placement? pegd.Placement
---@return boolean opened
function M.open(placement)
  return notify.attempt(enter, placement)
end

function M.close()
  local shown = api.nvim_get_current_buf() == buffer and 0 or window.showing(buffer)[1]
  if shown then
    window.close(shown)
  end
end

function view.on_draw()
  M.draw()
  page.follow_standings(view.drawing.standings)
end

return M

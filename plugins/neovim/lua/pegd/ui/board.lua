-- The game's buffer, kept in step with the daemon and with the size of its windows.
local config = require("pegd.config")
local cursor = require("pegd.ui.cursor")
local daemon = require("pegd.daemon")
local events = require("pegd.events")
local footer = require("pegd.ui.footer")
local game = require("pegd.game")
local keys = require("pegd.keys")
local mouse = require("pegd.ui.mouse")
local pane = require("pegd.ui.pane")
local queue = require("pegd.queue")
local window = require("pegd.ui.window")

local M = {}

local api = vim.api

local NAME = "pegd://game"

local buffer = -1
---@type table? The params of the last request to draw
local asked
---@type string? The game that the buffer shows
local drawn_game
local is_drawing, is_stale = false, false
---@type function[] Called when the pane is up to date
local waiting = {}

---@return table
local function render_params()
  local width, height = window.room(window.showing(buffer))
  return pane.params({ width = width, height = height - footer.height(height) })
end

local function decorate()
  if api.nvim_buf_is_loaded(buffer) then
    footer.draw(buffer)
  end
end

---Asks for the pane. One request is out at a time, and an answer that is already stale is dropped.
local function redraw()
  if is_drawing then
    is_stale = true
    return
  end
  is_drawing, is_stale, asked = true, false, render_params()
  daemon.request("game/render", asked, function(_, drawn)
    is_drawing = false
    if is_stale then
      return redraw()
    end
    if drawn then
      drawn_game = drawn.game
      cursor.keep(buffer, drawn, function()
        pane.draw(buffer, drawn)
      end)
      decorate()
      events.emit("PegdDrawn")
    end
    for _ = 1, #waiting do
      table.remove(waiting, 1)()
    end
  end)
end

local function refit()
  if game.state and #window.showing(buffer) > 0 and not vim.deep_equal(asked, render_params()) then
    redraw()
  end
end

local function recentre()
  for _, float in ipairs(vim.tbl_filter(window.is_float, window.showing(buffer))) do
    window.centre(float)
  end
end

---Also run after `:edit` or `:bdelete`, which strip a buffer.
local function prepare()
  drawn_game = nil
  pane.prepare(buffer)
  vim.bo[buffer].bufhidden = "hide"
  keys.attach(buffer)
  mouse.attach(buffer, function(click)
    require("pegd.actions").run("tap", { click = click })
  end)
  if game.state then
    redraw()
  end
end

local function listen()
  local group = api.nvim_create_augroup("pegd.board", {})
  local function on(event, options, callback)
    api.nvim_create_autocmd(
      event,
      vim.tbl_extend("error", options, { group = group, callback = callback })
    )
  end
  on("BufReadCmd", { buffer = buffer }, function()
    prepare()
    vim.bo[buffer].filetype = "pegd"
  end)
  on("BufWinEnter", { buffer = buffer }, window.make_plain)
  on("CursorMoved", { buffer = buffer }, decorate)
  on("BufEnter", { buffer = buffer }, function()
    vim.cmd("stopinsert")
  end)
  on("VimResized", {}, recentre)
  on("OptionSet", { pattern = "ambiwidth" }, refit)
  -- WinScrolled also tells of a change of size, and Neovim 0.7 has no WinResized.
  on({ "VimResized", "WinScrolled", "WinEnter", "WinClosed", "BufWinEnter" }, {}, function()
    vim.schedule(refit)
  end)
end

local function create()
  -- A restored session leaves an empty buffer with our name.
  if vim.fn.bufexists(NAME) == 1 then
    api.nvim_buf_delete(vim.fn.bufadd(NAME), { force = true })
  end
  buffer = api.nvim_create_buf(false, true)
  api.nvim_buf_set_name(buffer, NAME)
  listen()
  prepare()
end

---Goes to the game's window, and opens one if there is none or if `placement` asks for one.
---@param placement? pegd.Placement
function M.open(placement)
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
  elseif api.nvim_get_current_buf() ~= buffer then
    api.nvim_set_current_win(shown)
  end
  -- Last, so that the user's FileType autocommands have the last word on the window too.
  if vim.bo[buffer].filetype == "" then
    vim.bo[buffer].filetype = "pegd"
  end
  refit()
end

function M.close()
  local shown = api.nvim_get_current_buf() == buffer and 0 or window.showing(buffer)[1]
  if shown then
    window.close(shown)
  end
end

---Within a task: waits until the buffer shows the holes of the game being played. Its pegs may
---still lag, but no key depends on those.
function M.await_ready()
  if is_drawing and game.state and drawn_game ~= game.state.game then
    queue.await(function(done)
      table.insert(waiting, done)
    end)
  end
end

events.on("PegdChanged", redraw)
events.on("PegdProgress", decorate)

return M

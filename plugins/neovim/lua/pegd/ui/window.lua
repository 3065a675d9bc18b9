-- Opens, closes and measures the windows that panes are shown in.
local config = require("pegd.config")
local highlights = require("pegd.ui.highlights")
local terminal = require("pegd.ui.terminal")

local M = {}

local api = vim.api

local WIDTH, HEIGHT = 78, 26 -- Enough for the English board with its words beside it.

local STEADY = "setlocal nowrap nofoldenable norightleft conceallevel=0 sidescrolloff=0"
  .. " nolist nodiff noscrollbind nocursorbind winblend=0"

---Keeps off what would move or hide a pane's text, even if the user's autocommands set it again.
---@param buffer integer
function M.keep_steady(buffer)
  local function on(events, command)
    api.nvim_create_autocmd(events, { buffer = buffer, command = command })
  end
  on({ "BufWinEnter", "BufEnter", "WinEnter", "WinLeave", "FileType" }, STEADY)
  -- Unlike the others, this would stay with the window.
  on("BufWinLeave", "setlocal sidescrolloff=-1")
end

---Turns off decorations too, for this buffer in the current window. The user may put them back.
function M.make_plain()
  vim.cmd(STEADY)
  vim.cmd("setlocal nonumber norelativenumber signcolumn=no foldcolumn=0 colorcolumn=")
  vim.cmd("setlocal nospell nocursorline nocursorcolumn fillchars+=eob:\\ ")
  if vim.fn.exists("+statuscolumn") == 1 then
    vim.cmd("setlocal statuscolumn=")
  end
end

---@param window integer
---@return boolean
function M.is_float(window)
  return api.nvim_win_get_config(window).relative ~= ""
end

---The most text that a float has room for.
---@return integer width
---@return integer height
function M.float_room()
  return math.max(vim.o.columns - 2, 1), math.max(vim.o.lines - vim.o.cmdheight - 3, 1)
end

---@param width integer
---@param height integer
---@return table
local function centred(width, height)
  local columns, lines = M.float_room()
  width, height = math.min(width, columns), math.min(math.max(height, 2), lines)
  local row, col = math.floor((lines - height) / 2), math.floor((columns - width) / 2)
  return { relative = "editor", row = row, col = col, width = width, height = height }
end

---Puts a buffer's floats back in the middle of the editor.
---@param buffer integer
---@param width? integer By default the game's
---@param height? integer
function M.recentre(buffer, width, height)
  for _, float in ipairs(vim.tbl_filter(M.is_float, M.showing(buffer))) do
    api.nvim_win_set_config(float, centred(width or WIDTH, height or HEIGHT))
  end
end

---@param buffer integer
---@param width integer
---@param height integer
local function open_float(buffer, width, height)
  local options = centred(width, height)
  local themed = vim.fn.exists("+winborder") == 1 and vim.o.winborder ~= ""
  if not themed then
    -- Lines are two cells wide under ambiwidth=double, which a border cannot be.
    local plain = vim.o.ambiwidth == "double" or config.get().charset == "ascii"
    options.border = plain and { "+", "-", "+", "|" } or "rounded"
  end
  -- Entered only once it is whole, since the user's autocommands may fix its buffer or add a bar.
  options.noautocmd = true
  api.nvim_set_current_win(api.nvim_open_win(buffer, false, options))
  M.make_plain()
  local groups = highlights.groups
  vim.cmd(
    ("setlocal winhighlight=NormalFloat:%s,FloatBorder:%s"):format(groups.float, groups.border)
  )
end

---@return boolean
local function is_blank_editor()
  return vim.fn.winnr("$") == 1
    and vim.fn.bufname() == ""
    and vim.bo.buftype == ""
    and not vim.bo.modified
    and vim.fn.wordcount().bytes <= 1
end

---The command that makes a window, for each layout but a float.
---@param layout pegd.WindowLayout
---@return string
local function command_for(layout)
  if layout == "auto" or layout == "current" then
    local is_fixed = vim.fn.exists("+winfixbuf") == 1 and vim.wo.winfixbuf
    if not is_fixed and (layout == "current" or is_blank_editor()) then
      return ""
    end
    layout = vim.o.columns >= 2 * WIDTH and "vsplit" or "split"
  end
  local beside = vim.o.columns >= 1.5 * WIDTH and WIDTH or math.floor(vim.o.columns / 2)
  return ({
    split = ("botright %dsplit"):format(math.min(HEIGHT, math.floor(vim.o.lines * 2 / 3))),
    vsplit = ("botright %dvsplit"):format(beside),
    tab = "tab split",
  })[layout]
end

---@class pegd.Placement
---@field layout? pegd.WindowLayout
---@field mods? string Command modifiers, such as "vertical topleft"

---Shows a buffer in a new window, and goes there.
---@param buffer integer
---@param placement pegd.Placement
function M.open(buffer, placement)
  local layout = placement.layout or config.get().window or "auto"
  if not placement.mods and layout == "float" then
    return open_float(buffer, WIDTH, HEIGHT)
  end
  vim.cmd(placement.mods and placement.mods .. " split" or command_for(layout))
  vim.cmd("hide buffer! " .. buffer) -- An autocommand may have set 'winfixbuf' in the new window.
  M.make_plain()
end

---Shows a buffer in front of everything, and goes there.
---@param buffer integer
---@param width integer
---@param height integer
function M.open_over(buffer, width, height)
  if terminal.disagrees then
    -- Only a tab page has nothing beside its text. Closing one goes to the next.
    return M.open(buffer, { mods = "-tab" })
  end
  open_float(buffer, width, height)
end

---Closes a window. The last one cannot be closed, so it goes back to what it showed.
---@param window integer
function M.close(window)
  if not pcall(api.nvim_win_close, window, false) then
    api.nvim_set_current_win(window)
    vim.cmd(vim.fn.buflisted(vim.fn.bufnr("#")) == 1 and "buffer! #" or "enew!")
  end
end

---Closes the current window if it is a float, where other buffers have no place.
function M.leave_float()
  if M.is_float(0) then
    M.close(0)
  end
end

---The windows of this tab page that show a buffer, or if there are none, those of the others.
---@param buffer integer
---@return integer[]
function M.showing(buffer)
  local all = vim.fn.win_findbuf(buffer)
  local here = vim.tbl_filter(function(window)
    return api.nvim_win_get_tabpage(window) == api.nvim_get_current_tabpage()
  end, all)
  return #here > 0 and here or all
end

---The room for text in the smallest of some windows.
---@param windows integer[]
---@return integer width
---@return integer height
function M.room(windows)
  local width, height = vim.o.columns, vim.o.lines
  for _, window in ipairs(windows) do
    local info = vim.fn.getwininfo(window)[1]
    width, height = math.min(width, info.width - info.textoff), math.min(height, info.height)
  end
  return math.max(width, 1), math.max(height, 1)
end

return M

-- The daemon has one cursor, and Neovim has one in each window, which any motion may move.
-- The window that last sent an action leads: its cursor follows the daemon's until the player
-- moves it. Every other cursor stays on its hole.
local M = {}

local api = vim.api

---@type pegd.Drawing? What the buffer shows
local shown
---@type integer?
local leader
---@type integer[]? The row and byte of a cursor that the daemon need not be told of
local known

---@param hole pegd.Hole?
---@return integer[]? position
local function position_of(hole)
  for _, spot in ipairs(shown and shown.holes or {}) do
    if spot.hole == hole then
      return { spot.line + 1, spot.start }
    end
  end
end

---The hole that a window's cursor is on.
---@param window integer
---@return pegd.Spot?
function M.spot_in(window)
  local row, byte = unpack(api.nvim_win_get_cursor(window))
  for _, spot in ipairs(shown and shown.holes or {}) do
    if spot.line == row - 1 and spot.start <= byte and byte < spot["end"] then
      return spot
    end
  end
end

---@param window integer
---@return boolean
local function has_strayed(window)
  return not vim.deep_equal(api.nvim_win_get_cursor(window), known)
end

---@param mark "."|"v" The cursor, or the other end of the Visual area
---@return pegd.Point
local function point_of(mark)
  local before = vim.fn.getline(mark):sub(1, vim.fn.col(mark) - 1)
  return { line = vim.fn.line(mark) - 1, cell = api.nvim_strwidth(before) }
end

---Ends Visual mode.
---@return pegd.Selection selection What was selected
function M.take_selection()
  local mode, start, finish = vim.fn.mode(), point_of("v"), point_of(".")
  if mode == "V" then
    start.cell, finish.cell = 0, vim.o.columns
  end
  vim.cmd("normal! \27")
  return { start = start, ["end"] = finish, block = mode ~= "v" }
end

---Makes the current window the leader.
---@return pegd.Point? at Where its cursor is, if the daemon has to be told
function M.lead()
  leader = api.nvim_get_current_win()
  if not (shown and has_strayed(leader)) then
    return nil
  end
  known = api.nvim_win_get_cursor(leader)
  return point_of(".")
end

---Puts the cursor of a window that has just been opened on the daemon's, and makes it the leader.
---@param window integer
function M.adopt(window)
  leader, known = window, position_of(shown and shown.cursor)
  if known then
    api.nvim_win_set_cursor(window, known)
  end
end

---Changes to a drawing, and puts each window's cursor where it belongs in it.
---@param buffer integer
---@param drawing pegd.Drawing
---@param draw fun() Puts `drawing` into the buffer
function M.keep(buffer, drawing, draw)
  local is_new_game = not shown or shown.game ~= drawing.game
  local holes = {}
  for _, window in ipairs(vim.fn.win_findbuf(buffer)) do
    local follows = is_new_game or window == leader and not has_strayed(window)
    holes[window] = follows and drawing.cursor or (M.spot_in(window) or {}).hole
  end
  shown = drawing
  known = position_of(drawing.cursor)
  draw()
  for window, hole in pairs(holes) do
    local position = position_of(hole)
    if position then
      -- The pane was drawn to fit, so any scrolling left from the last would only hide its top.
      api.nvim_win_call(window, function()
        local view = vim.fn.winsaveview()
        if view.topline > 1 or view.leftcol > 0 then -- It has every line drawn again.
          vim.fn.winrestview({ topline = 1, leftcol = 0 })
        end
      end)
      api.nvim_win_set_cursor(window, position)
    end
  end
end

---The buffer has been emptied, so its cursors are on no hole.
function M.forget()
  shown = nil
end

return M

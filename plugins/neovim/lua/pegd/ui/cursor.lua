-- The cursor, in terms of holes. Any motion may move it, so it is read afresh each time.
local game = require("pegd.game")
local window = require("pegd.ui.window")

local M = {}

local api = vim.api

local buffer = -1
---@type pegd.Pane What the buffer shows
local pane = { lines = {}, spans = {}, holes = {} }
---@type pegd.Hole? Where the cursor was last known to be, for when there is no window to ask
local last

---A place in the pane, in lines and screen cells from 0.
---@class pegd.Point
---@field line integer
---@field cell integer

---@param line integer
---@param byte integer
---@return pegd.Point
local function point_at(line, byte)
  return { line = line, cell = api.nvim_strwidth((pane.lines[line + 1] or ""):sub(1, byte)) }
end

---The hole that costs least to reach from a point.
---@param from pegd.Point
---@param cost fun(down: integer, right: integer): number? Nil rules a hole out
---@return pegd.Hole?
local function cheapest(from, cost)
  local best, least = nil, math.huge
  for _, spot in ipairs(pane.holes) do
    local to = point_at(spot.line, spot.start)
    local price = cost(to.line - from.line, to.cell - from.cell) or math.huge
    if price < least then
      best, least = spot.hole, price
    end
  end
  return best
end

---A cell is about twice as high as it is wide.
---@param down integer
---@param right integer
---@return number
local function distance(down, right)
  return math.sqrt(4 * down ^ 2 + right ^ 2)
end

---@param hole pegd.Hole?
---@return pegd.Spot?
function M.spot_of(hole)
  return vim.tbl_filter(function(spot)
    return spot.hole == hole
  end, pane.holes)[1]
end

---The hole that a point is on or right beside.
---@param point pegd.Point
---@return pegd.Hole?
function M.hole_near(point)
  return cheapest(point, function(down, right)
    return down == 0 and math.abs(right) <= 2 and math.abs(right) or nil
  end)
end

---A buffer is blank before its first pane, and after `:edit` until the next.
---@param candidate integer
---@return boolean
local function has_pane(candidate)
  local size = api.nvim_buf_is_loaded(candidate)
    and api.nvim_buf_get_offset(candidate, api.nvim_buf_line_count(candidate))
  return size and size > 1
end

---@return integer?
local function own_window()
  if not has_pane(buffer) then
    return nil
  end
  local current = api.nvim_get_current_win()
  return api.nvim_win_get_buf(current) == buffer and current or window.showing(buffer)[1]
end

---@param shown integer?
---@return pegd.Point
local function point_in(shown)
  if shown then
    local row, byte = unpack(api.nvim_win_get_cursor(shown))
    return point_at(row - 1, byte)
  end
  local spot = M.spot_of(last) or { line = 0, start = 0 }
  return point_at(spot.line, spot.start)
end

---@param shown integer
---@param hole pegd.Hole?
local function put(shown, hole)
  local spot = M.spot_of(hole)
  if spot then
    api.nvim_win_set_cursor(shown, { spot.line + 1, spot.start })
  end
end

---The hole under the cursor, if it is on one.
---@return pegd.Hole?
function M.hole()
  return M.hole_near(point_in(own_window()))
end

---@param hole pegd.Hole?
function M.go_to(hole)
  local shown = own_window()
  last = hole or last
  if shown then
    put(shown, hole)
  end
end

function M.go_to_nearest()
  M.go_to(cheapest(point_in(own_window()), distance))
end

local steps = { left = { 0, -1 }, down = { 1, 0 }, up = { -1, 0 }, right = { 0, 1 } }

---Goes to the next hole in line, across any gap. Where a column ends it goes on to the nearest hole
---of the next row, so that every hole of any shape can be reached.
---@param direction pegd.Direction
function M.step(direction)
  if not M.hole() then
    return M.go_to_nearest()
  end
  local spot = assert(M.spot_of(M.hole()))
  local vertical, horizontal = unpack(steps[direction])
  M.go_to(cheapest(point_at(spot.line, spot.start), function(down, right)
    local ahead = down * vertical + right * horizontal
    local aside = math.abs(down * horizontal + right * vertical)
    if ahead > 0 and aside == 0 then
      return ahead
    end
    return ahead > 0 and vertical ~= 0 and 1000 * ahead + aside or nil
  end))
end

---Where the cursor starts in a game: on the peg that is in play, or else on the first.
---@return pegd.Hole?
local function home()
  local state = game.state
  local jump = state and state.history[#state.history]
  return state and (state.selected or jump and jump.to or state.pegs[1])
end

---Changes to a new pane, and keeps the cursor of each window on its hole.
---@param into integer The buffer
---@param drawn pegd.Pane
---@param draw fun() Puts `drawn` into the buffer
function M.keep(into, drawn, draw)
  local is_new_game = pane.game ~= drawn.game
  local afresh = is_new_game or not has_pane(into)
  last = is_new_game and home() or M.hole() or last
  local holes = {}
  for _, shown in ipairs(vim.fn.win_findbuf(into)) do
    holes[shown] = afresh and last or M.hole_near(point_in(shown))
  end
  buffer, pane = into, drawn
  if api.nvim_buf_is_loaded(into) then
    draw()
  end
  for shown, hole in pairs(holes) do
    -- The pane was drawn to fit, so any scrolling left from the last one would only hide its top.
    api.nvim_win_call(shown, function()
      vim.fn.winrestview({ topline = 1, leftcol = 0 })
    end)
    put(shown, hole)
  end
end

return M

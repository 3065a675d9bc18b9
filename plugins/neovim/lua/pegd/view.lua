-- The daemon's view of the game: opened with a layout, drawn by the daemon from then on, and
-- resumed in a daemon that has been started again.
local Connection = require("pegd.daemon.connection")
local daemon = require("pegd.daemon")
local events = require("pegd.events")

local M = {}

---@type pegd.Drawing? The last that the daemon sent
M.drawing = nil
---@type pegd.Layout? The last that was sent to it
M.layout = nil
---@type pegd.Token? That of the last action which turned out to want no keys
M.done = nil
---@type fun()?
M.on_draw = nil

daemon.on["view/didDraw"] = function(drawing)
  local before, state = M.drawing and M.drawing.state, drawing.state
  M.drawing, M.done = drawing, drawing.done or M.done
  if not vim.deep_equal(before, state) then
    events.emit("PegdChanged")
  end
  if before and before.game == state.game and before.status ~= "won" and state.status == "won" then
    events.emit("PegdWon")
  end
  if M.on_draw then
    M.on_draw()
  end
end

daemon.on.start = function()
  if M.layout then
    local resumed = vim.tbl_extend("error", M.layout, { resume = M.drawing and M.drawing.resume })
    daemon.send("view/open", Connection.why_unreadable(resumed) and M.layout or resumed)
  end
end

---Opens the view, unless it is open with this layout already.
---@param layout pegd.Layout
function M.open(layout)
  if not vim.deep_equal(M.layout, layout) then
    M.layout = layout
    daemon.send("view/open", layout)
  end
end

return M

-- Long work in the daemon: which there is, and how far it has come.
local daemon = require("pegd.daemon")
local events = require("pegd.events")

local M = {}

local SHOW_AFTER_MS = 150 -- Most searches end sooner, and would only flicker.

---@class pegd.Work
---@field title string
---@field percentage integer
---@field shown_at? integer

---@type table<string|integer, pegd.Work>
local works = {}
local count = 0

daemon.on["$/progress"] = function(params)
  local token, value = params.token, params.value
  if value.kind == "begin" then
    local work = { title = value.title, percentage = 0 }
    works[token] = work
    vim.defer_fn(function()
      if works[token] == work then
        count = count + 1
        work.shown_at = count
        events.emit("PegdProgress")
      end
    end, SHOW_AFTER_MS)
    return
  end
  local work = works[token]
  if value.kind == "end" then
    works[token] = nil
  elseif work then
    work.percentage = value.percentage or work.percentage
  end
  if work and work.shown_at then
    events.emit("PegdProgress")
  end
end

daemon.on.exit = function()
  works = {}
  events.emit("PegdProgress")
end

---A token under which the daemon can report on one request.
---@return string
function M.token()
  count = count + 1
  return "neovim-" .. count
end

---The newest work that has gone on long enough to show.
---@return pegd.Work?
function M.current()
  local newest
  for _, work in pairs(works) do
    if work.shown_at and (not newest or work.shown_at > newest.shown_at) then
      newest = work
    end
  end
  return newest
end

return M

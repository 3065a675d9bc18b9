-- Long work in the daemon: which there is, how far it has come, and cancelling it.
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

---Sends a request that may search for a long time. Play goes on meanwhile.
---@param method string
---@param params? table
---@param on_result? fun(result: any)
---@return fun() cancel
function M.search(method, params, on_result)
  count = count + 1
  local token = "neovim-" .. count
  daemon.send(method, vim.tbl_extend("force", params or {}, { workDoneToken = token }), on_result)
  return function()
    daemon.notify("window/workDoneProgress/cancel", { token = token })
  end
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

---Within a task: cancels all the work that there is.
function M.cancel()
  -- Once this is answered, every search asked for before it has announced itself.
  daemon.try("game/state")
  for token in pairs(works) do
    daemon.notify("window/workDoneProgress/cancel", { token = token })
  end
end

function M.clear()
  works = {}
  events.emit("PegdProgress")
end

return M

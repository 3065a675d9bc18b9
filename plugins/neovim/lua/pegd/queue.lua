-- Keeps what the player does in order, without making the editor wait.
--
-- A task normally runs at once. One that needs an answer first, as a new game needs its pane before
-- the cursor can move on it, calls `await`, and the keys typed meanwhile line up behind it.
local notify = require("pegd.notify")

local M = {}

---@type function[] The first is the one that is running
local tasks = {}

---@param thread thread
---@param ... any
local function resume(thread, ...)
  local ok, failure = coroutine.resume(thread, ...)
  -- CTRL-C at a prompt is a way to say no, not a fault.
  if not ok and not tostring(failure):find("Keyboard interrupt") then
    notify.error(debug.traceback(thread, tostring(failure)))
  end
  if coroutine.status(thread) == "dead" then
    table.remove(tasks, 1)
    if tasks[1] then
      return resume(coroutine.create(tasks[1]))
    end
  end
end

---Runs `task` once those before it have finished.
---@param task function
function M.add(task)
  table.insert(tasks, task)
  if #tasks == 1 then
    resume(coroutine.create(task))
  end
end

---Within a task: calls `start`, pauses until that has called `done`, and returns what it passed.
---@param start fun(done: function) Must call `done` exactly once, and only after it has returned
---@return any ...
function M.await(start)
  local thread = assert(coroutine.running(), "await is for tasks")
  start(function(...)
    resume(thread, ...)
  end)
  return coroutine.yield()
end

---Gives the tasks a moment to finish. This is for the few things that cannot line up: a prompt has
---to be open before its answer is typed, and completion has to return its list.
function M.settle()
  vim.wait(500, function()
    return #tasks == 0
  end, 1)
end

return M

-- Messages for the player, through `vim.notify`.
local M = {}

---@param text string
---@param level integer
function M.at_level(text, level)
  -- Outside any autocommand or mapping, which an error message would abort.
  vim.schedule(function()
    -- Without this, messages in quick succession pile up into a prompt that swallows the next key.
    vim.cmd("redraw")
    vim.notify(text, level, { title = "pegd" })
  end)
end

---@param text string
function M.info(text)
  M.at_level(text, vim.log.levels.INFO)
end

---What the player asked for was refused.
---@param text string
function M.warn(text)
  M.at_level(text, vim.log.levels.WARN)
end

---The plugin cannot work as it is set up.
---@param text string
function M.error(text)
  M.at_level("pegd: " .. text, vim.log.levels.ERROR)
end

---Calls a function that Neovim may refuse, as it does a window when there is no room or the
---command-line window is open, and tells the player why.
---@param task function
---@param ... any
---@return boolean done
function M.attempt(task, ...)
  local done, failure = pcall(task, ...)
  -- CTRL-C at a prompt is a way to say no, not a fault.
  if not done and not tostring(failure):find("Keyboard interrupt") then
    M.warn(tostring(failure):match("E%d+: .*") or tostring(failure))
  end
  return done
end

return M

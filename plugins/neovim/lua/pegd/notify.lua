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

return M

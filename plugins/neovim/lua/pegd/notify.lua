-- Messages for the player, through `vim.notify`.
local banner = require("pegd.ui.banner")
local terminal = require("pegd.ui.terminal")

local M = {}

---Whether Neovim's own `vim.notify` would ask for Enter after a text, and so swallow a key.
---@param text string
---@return boolean
local function would_prompt(text)
  local cells = math.max(vim.fn.strwidth(text), vim.fn.strchars(text))
  local is_builtin = debug.getinfo(vim.notify, "S").source:find("^@?vim/") ~= nil
  return is_builtin and (cells > vim.v.echospace or text:find("%c") ~= nil)
end

---@param text string
---@param level integer
function M.at_level(text, level)
  -- Outside any autocommand or mapping, which an error message would abort.
  vim.schedule(function()
    banner.close()
    terminal.repaint()
    -- Without this, messages in quick succession pile up into a prompt.
    vim.cmd("redraw")
    if would_prompt(text) then
      banner.show(text)
    else
      vim.notify(text, level, { title = "pegd" })
    end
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

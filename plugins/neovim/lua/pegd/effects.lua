-- The things that an action can ask of the editor.
local board = require("pegd.ui.board")
local notify = require("pegd.notify")
local page = require("pegd.ui.page")
local picker = require("pegd.ui.picker")
local terminal = require("pegd.ui.terminal")
local window = require("pegd.ui.window")

local M = {}

---@type table<string, fun(effect: any, action: pegd.Action)>
local handlers = {}

---@param effect pegd.MessageEffect
---@param action pegd.Action
function handlers.message(effect, action)
  local example = effect.example
    and action.name
    and (" :Pegd %s %s"):format(action.name, effect.example)
  local show = effect.level == "warning" and notify.warn or notify.info
  show(effect.text .. (example or ""))
end

---@param effect pegd.AskEffect
function handlers.ask(effect)
  vim.ui.input({ prompt = effect.prompt .. ": ", default = effect.value }, function(typed)
    terminal.repaint()
    if typed then
      require("pegd.actions").answer({ id = effect["then"], argument = typed })
    end
  end)
end

handlers.choose = picker.choose

---@param effect pegd.CopyEffect
function handlers.copy(effect)
  vim.fn.setreg('"', effect.text)
  if vim.fn.has("clipboard") == 1 then
    vim.fn.setreg("+", effect.text)
  end
end

---@param effect pegd.DocumentEffect
function handlers.document(effect)
  page.close()
  window.leave_float()
  vim.cmd("new | setlocal modifiable noreadonly") -- Even under `nvim -M` or `-R`
  vim.api.nvim_buf_set_lines(0, 0, -1, false, vim.split(vim.trim(effect.text), "\n"))
  vim.bo.filetype = vim.fn.fnamemodify(effect.name, ":e")
end

---@param effect pegd.FolderEffect
function handlers.folder(effect)
  page.close()
  window.leave_float()
  vim.cmd("split " .. vim.fn.fnameescape(effect.path))
end

---@param effect pegd.PageEffect
function handlers.page(effect)
  -- A slow one may come after the player has closed the game and gone back to work.
  if board.is_shown() then
    page.show(effect --[[@as pegd.Page]])
  end
end

---@param effect pegd.Effect
---@param action pegd.Action The one that it came from
function M.carry_out(effect, action)
  if handlers[effect.kind] then
    notify.attempt(handlers[effect.kind], effect, action)
  end
end

return M

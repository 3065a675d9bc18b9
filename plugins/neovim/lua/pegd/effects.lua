-- The six things that an action can ask of the editor.
local board = require("pegd.ui.board")
local notify = require("pegd.notify")
local page = require("pegd.ui.page")
local pane = require("pegd.ui.pane")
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

---@param item pegd.Choice
---@return string
local function format_choice(item)
  return pane.printable(item.detail and ("%s (%s)"):format(item.label, item.detail) or item.label)
end

---@param effect pegd.ChooseEffect
---@param action pegd.Action
function handlers.choose(effect, action)
  local kind = "pegd." .. (action.name or action.id)
  local options = { prompt = effect.title, kind = kind, format_item = format_choice }
  vim.ui.select(effect.items, options, function(item)
    terminal.repaint()
    if item then
      require("pegd.actions").run({ id = effect["then"], argument = item.argument })
    end
  end)
end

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
  if window.is_float(0) then
    window.close(0)
  end
  vim.cmd("new")
  vim.api.nvim_buf_set_lines(0, 0, -1, false, vim.split(vim.trim(effect.text), "\n"))
  vim.bo.filetype = vim.fn.fnamemodify(effect.name, ":e")
end

---@param effect pegd.PageEffect
function handlers.page(effect)
  -- A slow one may come after the player has closed the game and gone back to work.
  if board.is_shown() then
    page.show(effect)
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

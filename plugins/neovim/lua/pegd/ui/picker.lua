-- Lets the player choose from a list: in their own picker, or else on a page.
local page = require("pegd.ui.page")
local pane = require("pegd.ui.pane")
local terminal = require("pegd.ui.terminal")

local M = {}

---Neovim's own prints every item through the pager, where none can be searched for.
---@return boolean
local function has_own_picker()
  return not debug.getinfo(vim.ui.select, "S").source:find("[@/\\]vim[/\\]ui[.lua]*$")
end

---A link on each line, so that `/` and every motion work.
---@param effect pegd.ChooseEffect
---@param ticked table<string, true?> By argument, where several can be chosen
---@return pegd.Page
local function as_page(effect, ticked)
  local list = { lines = {}, spans = {}, links = {} }
  local function add(text, style, detail)
    local line = #list.lines
    local whole = text .. (detail and "  " .. pane.printable(detail) or "")
    table.insert(list.lines, whole)
    table.insert(list.spans, { line = line, start = 0, ["end"] = #text, style = style })
    table.insert(list.spans, { line = line, start = #text, ["end"] = #whole, style = "muted" })
    return { line = line, start = 3, ["end"] = #whole }
  end
  add(" " .. pane.printable(effect.title), "title")
  if effect.confirm then
    local link = add("   " .. pane.printable(effect.confirm), "link")
    local arguments = table.concat(vim.tbl_keys(ticked), " ")
    table.insert(list.links, link)
    link.run = { id = effect["then"], argument = arguments }
  end
  local group
  for _, item in ipairs(effect.items) do
    if item.group and item.group ~= group then
      add(" " .. pane.printable(item.group), "heading")
    end
    group = item.group
    local box = ticked[item.argument] and "   [x] " or "   [ ] "
    local sign = effect.confirm and box or item.checked and " * " or "   "
    local link = add(sign .. pane.printable(item.label), nil, item.detail)
    link.run = { id = effect["then"], argument = item.argument }
    link.instead = effect.confirm
      and function()
        ticked[item.argument] = not ticked[item.argument] or nil
        page.replace(as_page(effect, ticked))
      end
    table.insert(list.links, link)
    list.current = item.current and link or list.current
  end
  return list
end

---@param item pegd.Choice
---@return string
local function format_choice(item)
  return pane.printable(item.detail and ("%s (%s)"):format(item.label, item.detail) or item.label)
end

---@param effect pegd.ChooseEffect
---@param action pegd.Action The one that asks
function M.choose(effect, action)
  if effect.confirm or not has_own_picker() then
    return page.show(as_page(effect, {}))
  end
  local kind = "pegd." .. (action.name or action.id)
  local options = { prompt = effect.title, kind = kind, format_item = format_choice }
  vim.ui.select(effect.items, options, function(item)
    terminal.repaint()
    if item then
      require("pegd.actions").run({ id = effect["then"], argument = item.argument })
    end
  end)
end

return M

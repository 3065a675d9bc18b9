-- The keys of the game's buffer: the daemon's defaults, as the `keys` setting changes them.
local config = require("pegd.config")
local cursor = require("pegd.ui.cursor")
local daemon = require("pegd.daemon")

local M = {}

local CLOSE = { id = "close", name = "close", keys = { vim = { "q" } } }

---The same for every way to spell a key, such as <c-r> and <C-R>.
---@param key string
---@return string
local function canonical(key)
  return vim.api.nvim_replace_termcodes(key, true, true, true)
end

---@param buffer integer
---@param key string
---@param target string|function What would follow `:Pegd`, or a function of the user's own
local function map(buffer, key, target)
  local is_line = type(target) == "string"
  vim.keymap.set("n", key, not is_line and target or function()
    require("pegd.command").run_line(tostring(target), { count = vim.v.count1 })
  end, { buffer = buffer, nowait = true, desc = "pegd: " .. (is_line and target or "custom") })
  local action = is_line and daemon.action_with("name", tostring(target):match("%S*"))
  if action and action.takesSelection then
    vim.keymap.set("x", key, function()
      require("pegd.command").run_line(tostring(target), { selection = cursor.take_selection() })
    end, { buffer = buffer, nowait = true, desc = "pegd: " .. tostring(target) })
  end
end

---Maps the keys.
---@param buffer integer
---@return pegd.Binding[] bindings What was mapped, for the daemon's footer and page of keys
function M.attach(buffer)
  local setting = config.get().keys
  local own_keys, overridden = vim.tbl_keys(setting or {}), {}
  table.sort(own_keys)
  local leaders = { vim.g.mapleader or "\\", vim.g.maplocalleader or "\\" }
  for _, key in ipairs(vim.list_extend(leaders, own_keys)) do
    overridden[canonical(key)] = true
  end

  local bindings, by_name = {}, {}
  for _, action in ipairs(vim.list_extend(vim.list_slice(daemon.actions), { CLOSE })) do
    if action.name then
      local binding = { action = action.id, keys = {} }
      map(buffer, ("<Plug>(pegd-%s)"):format(action.name), action.name)
      for _, key in ipairs(setting and action.keys.vim or {}) do
        if not overridden[canonical(key)] then
          map(buffer, key, action.name)
          table.insert(binding.keys, key)
        end
      end
      by_name[action.name] = binding
      table.insert(bindings, binding)
    end
  end

  for _, key in ipairs(own_keys) do
    local value = setting and setting[key]
    if value then
      local is_function = type(value) == "function"
      map(buffer, key, is_function and value or tostring(value))
      if by_name[value] then
        table.insert(by_name[value].keys, 1, key)
      else
        table.insert(
          bindings,
          { action = is_function and "custom" or tostring(value), keys = { key } }
        )
      end
    end
  end
  return vim.tbl_filter(function(binding)
    return #binding.keys > 0
  end, bindings)
end

return M

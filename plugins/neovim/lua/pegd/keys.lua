-- The keys of the game's buffer. The mappings, the footer and `g?` all come from this one table.
local config = require("pegd.config")

local M = {}

---Each action with its keys, in the order in which `g?` lists them.
local defaults = {
  { "tap", "<CR>", "<Space>" },
  { "drop", "<Esc>" },
  { "left", "h", "<Left>" },
  { "down", "j", "<Down>" },
  { "up", "k", "<Up>" },
  { "right", "l", "<Right>" },
  { "jump-left", "H", "<S-Left>" },
  { "jump-down", "J", "<S-Down>" },
  { "jump-up", "K", "<S-Up>" },
  { "jump-right", "L", "<S-Right>" },
  { "undo", "u" },
  { "redo", "<C-r>" },
  { "restart", "R" },
  { "mark", "m" },
  { "note", "a" },
  { "next-note", "]n" },
  { "previous-note", "[n" },
  { "clear-note", "x" },
  { "clear-notes", "gX" },
  { "hint", "t" },
  { "gentle-hint", "T" },
  { "rewind", "U" },
  { "review", "r" },
  { "verdict", "gv" },
  { "safe-landings", "gl" },
  { "guide", "go" },
  { "describe", "gd" },
  { "next", "gn" },
  { "library", "p" },
  { "puzzles", "gp" },
  { "daily", "D" },
  { "tutorial", "gi" },
  { "games", "s" },
  { "share", "gs" },
  { "export", "gy" },
  { "cancel", "<C-c>" },
  { "keys", "g?" },
  { "close", "q" },
}

---@class pegd.Binding
---@field action string For a function of the user's own, "custom"
---@field keys string[]
---@field callback? function

---The same for every way to spell a key, such as <c-r> and <C-R>.
---@param key string
---@return string
local function canonical(key)
  return vim.api.nvim_replace_termcodes(key, true, true, true)
end

---The defaults, as the `keys` setting changes them.
---@return pegd.Binding[]
function M.bindings()
  local wanted = config.get().keys
  if not wanted then
    return {}
  end
  local own_keys, overridden = vim.tbl_keys(wanted), {}
  table.sort(own_keys)
  for _, key in ipairs(own_keys) do
    overridden[canonical(key)] = true
  end

  local bindings, of_action = {}, {}
  for _, default in ipairs(defaults) do
    local kept = vim.tbl_filter(function(key)
      return not overridden[canonical(key)]
    end, vim.list_slice(default, 2))
    of_action[default[1]] = { action = default[1], keys = kept }
    table.insert(bindings, of_action[default[1]])
  end
  for _, key in ipairs(own_keys) do
    local value = wanted[key]
    if of_action[value] then
      table.insert(of_action[value].keys, 1, key)
    elseif type(value) == "function" then
      table.insert(bindings, { action = "custom", keys = { key }, callback = value })
    elseif value then
      table.insert(bindings, { action = tostring(value), keys = { key } })
    end
  end
  return vim.tbl_filter(function(binding)
    return #binding.keys > 0
  end, bindings)
end

---@return table<string, string[]>
function M.by_action()
  local keys = {}
  for _, binding in ipairs(M.bindings()) do
    keys[binding.action] = binding.keys
  end
  return keys
end

---@param buffer integer
function M.attach(buffer)
  local function map(key, action, callback)
    vim.keymap.set("n", key, callback or function()
      require("pegd.command").run_line(action, { count = vim.v.count1 })
    end, { buffer = buffer, nowait = true, desc = "pegd: " .. action })
  end
  for _, default in ipairs(defaults) do
    map(("<Plug>(pegd-%s)"):format(default[1]), default[1])
  end
  for _, binding in ipairs(M.bindings()) do
    for _, key in ipairs(binding.keys) do
      map(key, binding.action, binding.callback)
    end
  end
end

return M

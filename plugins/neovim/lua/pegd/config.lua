-- The user's settings, from `vim.g.pegd` and `setup()`, checked and with defaults filled in.
local notify = require("pegd.notify")

local M = {}

---@alias pegd.WindowLayout "auto"|"split"|"vsplit"|"float"|"tab"|"current"

---@class pegd.Config
---@field cmd? string|string[] The daemon, with any arguments
---@field window? pegd.WindowLayout
---@field charset? "unicode"|"ascii"
---@field locale? string
---@field keys? table<string, string|function|false>|false
---@field footer? boolean
---@field lsp? boolean

M.layouts = { "auto", "split", "vsplit", "float", "tab", "current" }

---@class pegd.Setting
---@field default? any
---@field wants string
---@field accepts fun(value: any): boolean

---@param choices any[] The first is the default
---@return pegd.Setting
local function one_of(choices)
  return {
    default = choices[1],
    wants = "one of " .. table.concat(vim.tbl_map(tostring, choices), ", "),
    accepts = function(value)
      return vim.tbl_contains(choices, value)
    end,
  }
end

---@param value any
---@return boolean
local function is_text(value)
  return type(value) == "string" and value ~= ""
end

---@param value any
---@return boolean
local function is_command(value)
  local words = type(value) == "table" and value or { value }
  return #words > 0 and #vim.tbl_filter(is_text, words) == #words
end

---@param value any
---@return boolean
local function is_keys(value)
  return value == false or type(value) == "table" and #value == 0
end

---@type table<string, pegd.Setting>
local settings = {
  cmd = { wants = "a program, or a list of a program and its arguments", accepts = is_command },
  window = one_of(M.layouts),
  charset = one_of({ "unicode", "ascii" }),
  locale = { wants = "a language, such as en or gu", accepts = is_text },
  keys = { default = {}, wants = "a table of keys, or false", accepts = is_keys },
  footer = one_of({ true, false }),
  lsp = one_of({ true, false }),
}

---@type pegd.Config
local from_setup = {}

---@param options? pegd.Config
function M.set(options)
  if options ~= nil and type(options) ~= "table" then
    return notify.error("setup() takes a table.")
  end
  from_setup = options or {}
end

---A setting that is wrong is reported, and its default is used.
---@return pegd.Config config
---@return string[] problems
function M.read()
  local config, problems = {}, {}
  local global = vim.g.pegd or {}
  if type(global) ~= "table" then
    global, problems = {}, { "vim.g.pegd must be a table." }
  end
  for name, setting in pairs(settings) do
    config[name] = setting.default
  end
  for name, value in pairs(vim.tbl_extend("force", {}, global, from_setup)) do
    local setting = settings[name]
    if not setting then
      table.insert(problems, ("There is no setting %q."):format(name))
    elseif not setting.accepts(value) then
      table.insert(problems, ("The setting %q must be %s."):format(name, setting.wants))
    else
      config[name] = value
    end
  end
  return config, problems
end

---@return pegd.Config
function M.get()
  return (M.read())
end

---The player's language: the setting, or else the environment's.
---@return string
function M.locale()
  local locale = M.get().locale
  for _, name in ipairs({ "LC_ALL", "LC_MESSAGES", "LANG" }) do
    locale = locale or (vim.env[name] or ""):match("^%a+")
  end
  return locale or "en"
end

return M

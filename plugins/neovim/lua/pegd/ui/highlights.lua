-- Highlight groups. Each is a default link, so that any colour scheme suits the game and the user's
-- own definitions win.
local shades = require("pegd.ui.shades")

local M = {}

local has_ok = vim.fn.has("nvim-0.9") == 1
local good = has_ok and "DiagnosticOk" or "MoreMsg"

---By the daemon's name for the style, then the plugin's own.
local links = {
  title = "Title",
  heading = "Title",
  muted = "Comment",
  label = "Comment",
  peg = "Identifier",
  empty = "Comment",
  target = "DiagnosticWarn",
  targetPeg = "DiagnosticWarn",
  selected = "Search",
  landing = good,
  safe = good,
  unsafe = "DiagnosticError",
  lastFrom = "Comment",
  lastTo = "Special",
  hint = good,
  mark = "DiagnosticWarn",
  prompt = "Statement",
  won = good,
  lost = "DiagnosticError",
  warning = "WarningMsg",
  link = "Underlined",
  key = "Special",
  arrow = good,
  weight = "Special",
  rule = "Comment",
  bar = good,
  track = "Comment",
  aided = "DiagnosticWarn",

  note = "DiagnosticWarn",
  float = "Normal",
  border = "Comment",
}

---@param name string
---@param link? string By default, to a group whose colours are worked out here
---@return string group Such as PegdTargetPeg
local function define(name, link)
  local group = "Pegd" .. name:gsub("^%l", string.upper)
  -- Unlike nvim_set_hl in 0.7, this outlasts a change of colour scheme.
  vim.cmd(("highlight default link %s %s"):format(group, link or group .. "Auto"))
  return group
end

---@type table<string, string> The group for each style of span
M.groups = {}
---@type table<string, string> The group for each style of shade
M.shades = { board = define("board") }

local shades_with_signs = { "block", "catalyst", "red", "yellow", "green", "blue" }
for _, style in ipairs(shades_with_signs) do
  M.shades[style], M.groups[style] = define(style), define(style .. "Sign")
end
for style, link in pairs(links) do
  M.groups[style] = define(style, link)
end

---The signs stand in for shades. They get the colour of theirs, so they show only where it cannot.
function M.hide_signs()
  for _, style in ipairs(shades_with_signs) do
    local shade = vim.fn.synIDtrans(vim.fn.hlID(M.shades[style]))
    for _, mode in ipairs({ "cterm", "gui" }) do
      local colour = vim.fn.synIDattr(shade, "bg#", mode):gsub("^$", "NONE")
      vim.cmd(("hi %sAuto %sfg=%s %sbg=%s"):format(M.groups[style], mode, colour, mode, colour))
    end
  end
end

local function refresh()
  for style, arguments in pairs(shades.backgrounds()) do
    vim.cmd(("highlight %sAuto %s"):format(M.shades[style], arguments))
  end
  M.hide_signs()
end

refresh()
local group = vim.api.nvim_create_augroup("pegd.highlights", {})
for event, pattern in pairs({ ColorScheme = "*", OptionSet = "background", UIEnter = "*" }) do
  -- Later, when the user's own autocommands have had their say.
  local callback = vim.schedule_wrap(refresh)
  vim.api.nvim_create_autocmd(event, { group = group, pattern = pattern, callback = callback })
end

return M

-- Highlight groups. Each is linked to a standard one, so that any colour scheme suits the game.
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

  note = "Comment",
  float = "Normal",
  border = "Comment",
}

---@type table<string, string> The group for each style, such as PegdTargetPeg
M.groups = {}

for style, link in pairs(links) do
  M.groups[style] = "Pegd" .. style:gsub("^%l", string.upper)
  -- Unlike nvim_set_hl in 0.7, this outlasts a change of colour scheme.
  vim.cmd(("highlight default link %s %s"):format(M.groups[style], link))
end

return M

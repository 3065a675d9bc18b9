-- Neither Debian nor conda-forge has Neovim 0.6, so this one gives that version, and loses the
-- functions that came with 0.7.
local test = ...
local check = require("support.check")

local AS_0_6 = [[
  local has = vim.fn.has
  vim.fn.has = function(feature)
    local minor = tonumber(feature:match("^nvim%-0%.(%d+)") or "0")
    return minor > 6 and 0 or has(feature)
  end
  vim.api.nvim_create_user_command, vim.api.nvim_create_autocmd = nil, nil
  vim.api.nvim_create_augroup, vim.keymap = nil, nil
]]

test("Neovim 0.6 is silent until :Pegd, which names the version needed", function(start)
  local editor = start({})
  editor:run([[vim.cmd("delcommand Pegd") vim.g.loaded_pegd = nil]] .. AS_0_6)
  for _, file in ipairs({ "plugin/pegd.lua", "ftdetect/peg.lua", "ftplugin/peg.lua" }) do
    editor:run("dofile(...)", vim.env.ROOT .. "/plugins/neovim/" .. file)
  end
  check.equal(editor:messages(), "")
  check.equal(editor:get("package.loaded['pegd.language_server']"), nil)
  editor:command("Pegd new english"):is_told("pegd needs Neovim 0.7 or later.")
  check.equal(editor:daemons(), {})
end)

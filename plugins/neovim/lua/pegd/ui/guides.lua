-- Keeps other plugins' indent guides out of panes, whose leading spaces are no indentation.
local M = {}

local is_hooked = false

---@param buffer integer
function M.keep_out(buffer)
  local variables = vim.b[buffer]
  variables.pegd_pane = true
  variables.miniindentscope_disable = true
  variables.indent_blankline_enabled = false -- Up to version 2
  if is_hooked then
    return
  end
  -- Unlike its setup_buffer(), a hook works before indent-blankline has been set up.
  is_hooked = pcall(function()
    local hooks = require("ibl.hooks")
    hooks.register(hooks.type.ACTIVE, function(asked)
      return not vim.b[asked].pegd_pane
    end)
  end)
end

return M

-- Starts the daemon as the language server of .peg buffers. One server serves them all.
local config = require("pegd.config")
local notify = require("pegd.notify")
local program = require("pegd.daemon.program")

local M = {}

---@type integer?
local client_id
local has_warned = false

---@return integer?
local function start()
  local command, problem = program.find()
  if not command then
    if not has_warned then
      has_warned = true
      notify.warn("pegd: " .. problem)
    end
    return nil
  end
  -- It plays no game, so it has none to save.
  command = vim.tbl_filter(function(argument)
    return argument ~= "--save" and argument ~= "--no-save"
  end, command)
  local settings = {
    name = "pegd",
    cmd = vim.list_extend(command, { "--no-save" }),
    -- After a new name, Neovim 0.7 reports each change twice.
    flags = { allow_incremental_sync = false },
    before_init = function(params)
      params.locale = config.locale()
    end,
  }
  if vim.fn.has("nvim-0.11") == 1 then
    return vim.lsp.start(settings, { attach = false })
  end
  ---@diagnostic disable-next-line: deprecated
  return (vim.lsp.start_client(settings))
end

---@param buffer integer
function M.attach(buffer)
  local is_puzzle = vim.bo[buffer].filetype:find("%f[%w]peg%f[%W]") and vim.bo[buffer].buftype == ""
  if is_puzzle and vim.api.nvim_buf_get_name(buffer) ~= "" and config.get().lsp then
    client_id = client_id and vim.lsp.get_client_by_id(client_id) and client_id or start()
    if client_id then
      vim.lsp.buf_attach_client(buffer, client_id)
    end
  end
end

-- LSP knows a document by its name, which a buffer may get late, or change.
vim.api.nvim_create_autocmd({ "BufFilePre", "BufFilePost", "BufWritePost" }, {
  group = vim.api.nvim_create_augroup("pegd.language_server", {}),
  callback = function(event)
    if event.event ~= "BufFilePre" then
      M.attach(event.buf)
    elseif client_id and vim.lsp.buf_is_attached(event.buf, client_id) then
      vim.lsp.buf_detach_client(event.buf, client_id)
    end
  end,
})

return M

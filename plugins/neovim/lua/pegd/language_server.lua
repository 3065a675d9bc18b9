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
local function attach_named(buffer)
  local client = client_id and vim.lsp.get_client_by_id(client_id)
  if not client then
    client_id = start()
  end
  if client_id then
    vim.lsp.buf_attach_client(buffer, client_id)
  end
end

---@param buffer integer
function M.attach(buffer)
  if not config.get().lsp or vim.bo[buffer].buftype ~= "" then
    return
  elseif vim.api.nvim_buf_get_name(buffer) ~= "" then
    return attach_named(buffer)
  end
  -- LSP knows a document by its name, so a new buffer has to wait for one.
  vim.api.nvim_create_autocmd("BufWritePost", {
    buffer = buffer,
    once = true,
    callback = function()
      M.attach(buffer)
    end,
  })
end

return M

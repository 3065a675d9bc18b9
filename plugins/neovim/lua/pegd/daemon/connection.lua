-- One daemon process, spoken to through Neovim's own JSON-RPC client.
-- This adds what that leaves out: a request is answered even if it cannot be sent or the process
-- ends, unless it is cancelled. It also hides how the client changed after Neovim 0.7.

---@class pegd.Error
---@field code? integer
---@field message string
---@field stopped? boolean The daemon was not there to answer

---@alias pegd.Callback fun(error: pegd.Error?, result: any)

---@class pegd.Connection
---@field package rpc table
---@field package waiting table<function, true>
local Connection = {}
Connection.__index = Connection

local MAX_MESSAGE_BYTES = 1024 * 1024 - 256 -- The daemon's limit, less room for the envelope.

---@param text string
---@return boolean
local function is_utf8(text)
  for run in text:gmatch("[\128-\255]+") do
    local reencoded = vim.fn.list2str(vim.fn.str2list(run))
    local surrogate = run:find("\237[\160-\191]")
    local past_unicode = run:find("\244[\144-\191]") or run:find("[\245-\255]")
    if reencoded ~= run or surrogate or past_unicode then
      return false
    end
  end
  return true
end

---The daemon cannot tell which request such a message is, so its refusal would never reach us.
---@param params table
---@return string?
function Connection.why_unreadable(params)
  local json = vim.json.encode(params)
  if #json > MAX_MESSAGE_BYTES then
    return "The text is longer than 1 MiB."
  end
  return not is_utf8(json) and "The text is not valid UTF-8." or nil
end

---@class pegd.Listener
---@field on_notification fun(method: string, params: table)
---@field on_exit fun(cause: string)

---@param command string[]
---@param listener pegd.Listener
---@return pegd.Connection? connection Nil if the program could not be run
function Connection.start(command, listener)
  local self = setmetatable({ waiting = {} }, Connection)
  local dispatchers = {
    notification = listener.on_notification,
    -- Its one request is for leave to report progress.
    server_request = function()
      return vim.NIL
    end,
    on_exit = vim.schedule_wrap(function(status, signal)
      listener.on_exit(signal ~= 0 and "signal " .. signal or "exit status " .. status)
      for _, answer in ipairs(vim.tbl_keys(self.waiting)) do
        answer({ message = "The daemon stopped before it answered.", stopped = true })
      end
    end),
  }
  local arguments = vim.fn.has("nvim-0.10") == 1 and { command, dispatchers }
    or { command[1], vim.list_slice(command, 2), dispatchers }
  local ok, rpc = pcall(require("vim.lsp.rpc").start, unpack(arguments))
  self.rpc = rpc
  return ok and rpc and self or nil
end

---@param method string
---@param params table
---@param callback pegd.Callback
function Connection:request(method, params, callback)
  local problem = Connection.why_unreadable(params)
  if problem then
    return vim.schedule_wrap(callback)({ message = problem })
  end
  local function answer(err, result)
    if self.waiting[answer] then
      self.waiting[answer] = nil
      callback(err, result)
    end
  end
  self.waiting[answer] = true
  self.rpc.request(method, params, answer)
end

---@param method string
---@param params table
function Connection:notify(method, params)
  self.rpc.notify(method, params)
end

function Connection:kill()
  if self.rpc.terminate then
    self.rpc.terminate()
  elseif not self.rpc.handle:is_closing() then
    self.rpc.handle:kill("sigterm")
  end
end

return Connection

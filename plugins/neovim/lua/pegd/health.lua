-- `:checkhealth pegd`
local config = require("pegd.config")
local program = require("pegd.daemon.program")
local version = require("pegd.version")

local M = {}

---Neovim has moved and renamed these since 0.7.
---@param kind "start"|"ok"|"info"|"warn"|"error"
---@param text string
local function report(kind, text)
  local health = vim.health or require("health")
  local write = health[kind] or health["report_" .. kind]
  write(text)
end

---@param actions pegd.Action[]? Nil if the daemon did not list them
local function check_settings(actions)
  local settings, problems = config.read()
  local names = require("pegd.command").names(actions or {})
  for key, value in pairs(settings.keys or {}) do
    local name = tostring(value):match("%S*")
    if value and type(value) ~= "function" and not vim.tbl_contains(names, name) then
      local fault = actions and "is no action" or "cannot be checked without the daemon"
      local problem = ("The key %s is set to %q, which %s."):format(key, tostring(value), fault)
      table.insert(problems, problem)
    end
  end
  for _, problem in ipairs(problems) do
    report("error", problem)
  end
  if #problems == 0 then
    report("ok", "The settings are valid.")
  end
  if not vim.o.mouse:find("[an]") then
    report("info", "The mouse is off. To play with it, :set mouse=a")
  end
end

local REQUESTS = [[
{"jsonrpc":"2.0","id":1,"method":"initialize","params":{}}
{"jsonrpc":"2.0","id":2,"method":"action/list"}
]]

---Has a daemon of its own answer, so that a game under way is not disturbed.
---@param command string[]
---@return string[] output
local function probe(command)
  local output = {}
  local function collect(_, lines)
    vim.list_extend(output, lines)
  end
  local options =
    { on_stdout = collect, on_stderr = collect, stdout_buffered = true, stderr_buffered = true }
  local started, job = pcall(vim.fn.jobstart, command, options)
  if started and job > 0 then
    pcall(vim.fn.chansend, job, REQUESTS)
    pcall(vim.fn.chanclose, job, "stdin")
    if vim.fn.jobwait({ job }, 5000)[1] == -1 then
      vim.fn.jobstop(job)
    end
  end
  return output
end

---@param command string[]
---@return pegd.Action[]?
local function check_daemon(command)
  local output, server, actions = probe(command), nil, nil
  for _, line in ipairs(output) do
    local _, reply = pcall(vim.json.decode, line)
    local result = type(reply) == "table" and reply.result or {}
    server, actions = server or result.serverInfo, actions or result.actions
  end
  if not server or server.name ~= "pegd" then
    local called, said = table.concat(command, " "), vim.trim(table.concat(output, "\n"))
    report("error", ("%s does not answer as pegd does. %s"):format(called, said))
    return nil
  end
  report("ok", ("pegd %s answers: %s"):format(server.version, command[1]))
  if server.version ~= version then
    report("warn", ("The plugin is version %s. Build or install the same daemon."):format(version))
    return nil
  end
  return actions
end

function M.check()
  report("start", "pegd")
  local command, problem = program.find()
  if problem then
    report("error", problem)
  end
  check_settings(command and check_daemon(command))
  local state = require("pegd").state()
  if state and state.unsaved then
    report("warn", state.unsaved)
  end
end

return M

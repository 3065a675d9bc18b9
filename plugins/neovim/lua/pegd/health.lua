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

local function check_settings()
  local settings, problems = config.read()
  local actions = require("pegd.actions").all
  for key, value in pairs(settings.keys or {}) do
    if value and type(value) ~= "function" and not actions[tostring(value):match("%S*")] then
      table.insert(
        problems,
        ("The key %s is set to %q, which is no action."):format(key, tostring(value))
      )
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

---Has a daemon of its own answer one request, so that a game under way is not disturbed.
---@param command string[]
local function check_daemon(command)
  local output = {}
  local function collect(_, lines)
    vim.list_extend(output, lines)
  end
  local options =
    { on_stdout = collect, on_stderr = collect, stdout_buffered = true, stderr_buffered = true }
  local started, job = pcall(vim.fn.jobstart, command, options)
  if started and job > 0 then
    pcall(vim.fn.chansend, job, '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{}}\n')
    pcall(vim.fn.chanclose, job, "stdin")
    if vim.fn.jobwait({ job }, 5000)[1] == -1 then
      vim.fn.jobstop(job)
    end
  end
  for _, line in ipairs(output) do
    local _, reply = pcall(vim.json.decode, line)
    local server = type(reply) == "table" and reply.result and reply.result.serverInfo
    if server and server.name == "pegd" then
      report("ok", ("pegd %s answers: %s"):format(server.version, command[1]))
      if server.version ~= version then
        report(
          "warn",
          ("The plugin is version %s. Build or install the same daemon."):format(version)
        )
      end
      return
    end
  end
  local said = vim.trim(table.concat(output, "\n"))
  report("error", ("%s does not answer as pegd does. %s"):format(table.concat(command, " "), said))
end

function M.check()
  report("start", "pegd")
  check_settings()
  local command, problem = program.find()
  if command then
    check_daemon(command)
  else
    report("error", problem or "")
  end
  local state = require("pegd").state()
  if state and state.unsaved then
    report("warn", state.unsaved)
  end
end

return M

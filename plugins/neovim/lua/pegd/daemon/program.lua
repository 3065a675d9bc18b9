-- Finds the daemon on this machine.
local config = require("pegd.config")

local M = {}

local this_file = vim.fn.fnamemodify(debug.getinfo(1, "S").source:sub(2), ":p")
-- A link from a package folder into a checkout is followed.
local plugin = vim.fn.fnamemodify(vim.fn.resolve(this_file), ":h:h:h:h"):gsub("\\", "/")
local checkout = plugin:match("^(.*)/plugins/neovim$")
local prefix = plugin:match("^(.*)/share/nvim/site/pack/pegd/start/pegd$")
local is_windows = vim.fn.has("win32") == 1

---@return string[]
local function candidates()
  local programs = { is_windows and "pegd.exe" or "pegd" }
  if checkout then
    table.insert(
      programs,
      1,
      checkout .. (is_windows and "/build-windows/pegd.exe" or "/build/pegd")
    )
  end
  if prefix then
    table.insert(programs, prefix .. "/bin/" .. programs[#programs])
  end
  return programs
end

---Where a program may be. `exepath` alone would take a bare name from the current folder, which may
---be a stranger's: on Windows always, and elsewhere through a relative or empty entry of PATH.
---@param program string
---@return string[]
local function places(program)
  if program:find("[/\\]") then
    return { program }
  end
  local paths = {}
  for entry in (vim.env.PATH or ""):gmatch(is_windows and "[^;]+" or "[^:]+") do
    local folder = entry:match('^"(.*)"$') or entry
    if folder:find("^/") or is_windows and (folder:find("^%a:[/\\]") or folder:find("^\\")) then
      table.insert(paths, folder .. "/" .. program)
    end
  end
  return paths
end

---@param program string
---@return string?
local function full_path(program)
  local expanded = program:gsub("^~[/\\]", function()
    return vim.fn.expand("~") .. "/"
  end)
  for _, place in ipairs(places(expanded)) do
    local path = vim.fn.exepath(place)
    if path ~= "" then
      return path
    end
  end
end

---@return string[]? command The program's full path, then its arguments
---@return string? problem Why there is none, and how to get it
function M.find()
  local script = checkout and checkout .. "/scripts/build" or "scripts/build in pegd's source"
  local remedy = is_windows and "The daemon is in pegd's .zip."
    or ("To build the daemon, run %s."):format(script)
  local setting = config.get().cmd
  if setting then
    local command = type(setting) == "table" and setting or { setting }
    local path = full_path(command[1])
    if path then
      return vim.list_extend({ path }, command, 2, #command)
    end
    return nil, ("The setting cmd names %s, which is not a program. %s"):format(command[1], remedy)
  end

  for _, program in ipairs(candidates()) do
    local path = full_path(program)
    if path then
      return { path }
    end
  end
  local problem = "The daemon was not found. %s "
    .. "If you have it, put pegd on PATH or set cmd (:help pegd-install)."
  return nil, problem:format(remedy)
end

return M

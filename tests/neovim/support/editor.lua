-- A Neovim with the plugin, driven from outside as a player would.
local check = require("support.check")

local Editor = {}
Editor.__index = Editor

local started = {}

-- Options: config (vim.g.pegd), plugin (its folder), state_dir, env, flag (for Neovim), personal,
-- which loads personal.vim, and terminal, which gives it a real user interface: true, or "tmux".
function Editor.start(options)
  options = options or {}
  local self = setmetatable({ state_dir = options.state_dir or vim.fn.tempname() }, Editor)
  local env = vim.tbl_extend("force", {
    PEGD_STATE_DIR = self.state_dir,
    PEGD_CACHE_DIR = vim.fn.tempname(),
    PEGD_PACKS_DIR = vim.fn.tempname(),
    TERM = "xterm-256color",
  }, options.env or {})
  local plugin = options.plugin or vim.env.ROOT .. "/plugins/neovim"
  local command = { vim.v.progpath, "--clean", "-n", "--cmd", "set mouse=a rtp^=" .. plugin }
  vim.list_extend(command, { options.flag })
  if options.personal then
    self.is_personal = true
    vim.list_extend(command, { "-u", vim.env.ROOT .. "/tests/neovim/support/personal.vim" })
  end
  if options.terminal then
    local socket = vim.fn.tempname()
    vim.list_extend(command, { "--listen", socket })
    if options.terminal == "tmux" then
      self.tmux = { "tmux", "-u", "-S", vim.fn.tempname(), "-f", "/dev/null" }
      local session = { "set", "-g", "status", "off", ";", "set", "-g", "destroy-unattached", "on" }
      command = vim.fn.flatten({ self.tmux, session, ";", "new-session", command })
    end
    self.job = vim.fn.jobstart(command, { pty = true, width = 80, height = 24, env = env })
    check.becomes(function()
      local ok, channel = pcall(vim.fn.sockconnect, "pipe", socket, { rpc = true })
      self.channel = channel
      return ok
    end, true)
  else
    vim.list_extend(command, { "--embed", "--headless" })
    self.job = vim.fn.jobstart(command, { rpc = true, env = env })
    self.channel = self.job
  end
  table.insert(started, self)
  self:expect("vim.v.vim_did_enter", 1)
  local default = options.plugin and {} or { cmd = vim.env.PEGD }
  self:run("vim.g.pegd = ...", vim.tbl_extend("force", default, options.config or {}))
  return self
end

function Editor:call(method, ...)
  return vim.rpcrequest(self.channel, method, ...)
end

function Editor:run(code, ...)
  local result = self:call("nvim_exec_lua", code, { ... })
  if result ~= vim.NIL then
    return result
  end
end

function Editor:get(expression)
  return self:run("return " .. expression)
end

function Editor:type(keys)
  keys = self.is_personal and keys:gsub("<Space>", "<CR>") or keys -- Space is the leader there.
  while keys ~= "" do
    keys = keys:sub(self:call("nvim_input", keys) + 1)
  end
  return self
end

function Editor:command(line)
  return self:type(":" .. line:gsub("<", "<lt>") .. "<CR>")
end

function Editor:screen()
  if self.tmux then -- Unlike screenstring() in Neovim 0.7, this sees floats.
    return vim.fn.system(vim.fn.flatten({ self.tmux, "capture-pane", "-p" }))
  end
  return self:run([[
    vim.cmd("redraw")
    local rows = {}
    for row = 1, vim.o.lines do
      local cells = {}
      for column = 1, vim.o.columns do
        cells[column] = vim.fn.screenstring(row, column)
      end
      rows[row] = table.concat(cells):gsub("%s+$", "")
    end
    return table.concat(rows, "\n")
  ]])
end

function Editor:text()
  return table.concat(self:call("nvim_buf_get_lines", 0, 0, -1, false), "\n")
end

function Editor:messages()
  return self:call("nvim_exec", "messages", true)
end

function Editor:expect(expression, value)
  check.becomes(function()
    return self:get(expression)
  end, value)
  return self
end

for name, read in pairs({ sees = Editor.screen, reads = Editor.text, is_told = Editor.messages }) do
  Editor[name] = function(self, text)
    check.comes_to_contain(function()
      return read(self)
    end, text)
    return self
  end
end

-- Waits for a field of the game's State.
function Editor:has(field, value)
  return self:expect("(require('pegd').state() or {})." .. field, value)
end

-- Waits until the daemon has answered all that was typed, and the answer is drawn.
function Editor:idle()
  self:run([[
    _G.idle = false
    require("pegd").request("game/state", nil, function()
      require("pegd").request("game/state", nil, function() _G.idle = true end)
    end)
  ]])
  return self:expect("_G.idle", true)
end

-- Waits until every request has its reply, which for a change means that it is on the disk.
function Editor:saved()
  return self:idle():expect(
    "next(select(2, debug.getupvalue(require('pegd.daemon').request, 1)).waiting) == nil",
    true
  )
end

function Editor:play(name)
  return self:command("Pegd new " .. (name or "example")):idle()
end

-- Where a hole is in the game's buffer, read off the letters and numbers as a player does: its line
-- from 1, and its screen cell from 1.
local LOCATE = [[
  local hole = ...
  local lines = vim.api.nvim_buf_get_lines(vim.fn.bufnr("pegd://game"), 0, -1, false)
  local cell
  for number, line in ipairs(lines) do
    if not cell and line:gsub("│.*", ""):find("^%s+a[%s%l]*$") then
      cell = line:find(hole:sub(1, 1))
    elseif cell and line:match("^%s*(%d+)") == hole:sub(2) then
      return { number, cell }
    end
  end
]]

function Editor:is_on(hole)
  check.becomes(function()
    return vim.deep_equal(
      self:get(
        "{ vim.fn.line('.'), vim.fn.virtcol('.') - (vim.o.ambiwidth == 'double' and 1 or 0) }"
      ),
      self:run(LOCATE, hole)
    ) and hole
  end, hole)
  return self
end

-- The screen row and column of a hole, from 0, in a window (by default the first on the game).
function Editor:on_screen(hole, window)
  local line, cell = unpack(self:run(LOCATE, hole))
  window = window or self:get("vim.fn.bufwinid('pegd://game')")
  self:call("nvim_command", "redraw")
  if self:get("vim.fn.has('nvim-0.10')") == 1 then -- Before that, screenpos() ignored borders.
    local corner = self:get(("vim.fn.screenpos(%d, %d, 1)"):format(window, line))
    return corner.row - 1, corner.col + cell - 2
  end
  local row, column = unpack(self:call("nvim_win_get_position", window))
  local info = self:get(("vim.fn.getwininfo(%d)[1]"):format(window))
  local border = self:call("nvim_win_get_config", window).border and 1 or 0
  return row + border + info.winbar + line - 1, column + border + info.textoff + cell - 1
end

function Editor:mouse(action, row, column)
  self:call("nvim_input_mouse", "left", action, "", 0, row, column)
  -- Neovim keeps one mouse position, so each event has to be taken before the next is sent.
  self:call("nvim_eval", "0")
  return self
end

function Editor:click_at(row, column)
  return self:mouse("press", row, column):mouse("release", row, column)
end

function Editor:click(hole, window)
  return self:click_at(self:on_screen(hole, window))
end

function Editor:daemons()
  return self:get("vim.api.nvim_get_proc_children(vim.fn.getpid())")
end

function Editor:has_ended()
  return vim.fn.jobwait({ self.job }, 0)[1] ~= -1
end

function Editor.expect_no_lua_errors()
  for _, editor in ipairs(started) do
    local messages = editor:has_ended() and "" or editor:messages()
    assert(not messages:find("traceback") and not messages:find("E%d+:"), messages)
  end
end

function Editor.last_screen()
  local editor = started[#started]
  return editor and not editor:has_ended() and editor:screen() .. "\n" .. editor:messages() or ""
end

function Editor.stop_all()
  for _, editor in ipairs(started) do
    vim.fn.jobstop(editor.job)
  end
  started = {}
end

return Editor

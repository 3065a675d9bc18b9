-- From a key to the redrawn screen, in a Neovim on a terminal with games being saved, beside the
-- same for a key that only edits text. And what the plugin adds to start-up.
local Editor = require("support.editor")

local PRESSES, STARTS = 300, 21

local function quantile(samples, share)
  table.sort(samples)
  return samples[math.ceil(#samples * share)]
end

-- Presses the keys in turn. The clock is the machine's, so both Neovims read the same one.
local function time_keys(editor, keys, event, pattern)
  editor:run(
    [[
    local event, pattern, channel = ...
    vim.api.nvim_create_autocmd(event, {
      group = vim.api.nvim_create_augroup("bench", {}),
      pattern = pattern,
      callback = function()
        vim.cmd("redraw")
        vim.rpcnotify(channel, "nvim_set_var", "drawn_at", tostring(vim.loop.hrtime() / 1e6))
      end,
    })
  ]],
    event,
    pattern,
    editor:call("nvim_get_api_info")[1]
  )
  local samples = {}
  for press = 1, PRESSES do
    vim.g.drawn_at = nil
    local pressed_at = vim.loop.hrtime() / 1e6
    editor:type(keys[(press - 1) % #keys + 1])
    assert(vim.wait(5000, function()
      return vim.g.drawn_at ~= nil
    end))
    samples[press] = tonumber(vim.g.drawn_at) - pressed_at
    vim.wait(3)
  end
  return samples
end

local function time_start_up()
  local own, whole = {}, {}
  for start = 1, STARTS do
    local log = vim.fn.tempname()
    local plugin = "set rtp^=" .. vim.env.ROOT .. "/plugins/neovim"
    vim.fn.system({
      vim.v.progpath,
      "--clean",
      "--headless",
      "--cmd",
      plugin,
      "--startuptime",
      log,
      "-c",
      "autocmd VimEnter * call timer_start(0, {-> execute('qall')})",
    })
    for _, line in ipairs(vim.fn.readfile(log)) do
      local spent = line:match("^%S+%s+(%S+)%s+%S+: sourcing .*/plugins/neovim/")
      own[start] = spent and (own[start] or 0) + tonumber(spent) or own[start]
      whole[start] = tonumber(line:match("^(%S+).*NVIM STARTED") or "") or whole[start]
    end
  end
  assert(#own == STARTS, "--startuptime did not name the plugin's files")
  return own, whole
end

local function row(what, samples, baseline, against)
  local version = vim.version()
  local median = quantile(samples, 0.5)
  io.stdout:write(
    ("| Neovim %d.%d.%d: %s | %.2f ms | %.2f ms | %.2g times %s |\n"):format(
      version.major,
      version.minor,
      version.patch,
      what,
      median,
      quantile(samples, 0.95),
      median / quantile(baseline, 0.5),
      against
    )
  )
end

local editor = Editor.start({ terminal = true })
local typing = time_keys(editor:type("ia<Esc>"), { "rb", "ra" }, "TextChanged", "*")

-- The English board's table is not wanted here, and would take a core.
editor:play("english"):type("<C-c>"):command("Pegd move d2-d4"):idle():sees("g? Keys")
local picking = time_keys(editor, { "<CR>" }, "User", "PegdDrawn")
local jumping = time_keys(editor, { "u", "<C-r>" }, "User", "PegdDrawn")
Editor.stop_all()

io.stdout:write("| What | Median | 95th percentile | In the same run |\n|---|---|---|---|\n")
row("picking a peg, key to redrawn pane", picking, typing, "a text edit")
row("a jump, saved, key to redrawn pane", jumping, typing, "a text edit")
local own, whole = time_start_up()
row("the plugin's share of start-up", own, whole, "the whole")
vim.cmd("qall!")

-- From a key to the redrawn screen, in a Neovim on a terminal with games being saved, beside a
-- key that only redraws the screen. And what the plugin adds to start-up.
local Editor = require("support.editor")

local PRESSES, STARTS = 300, 21
local EMPTY_KEY = "<F2>"

local function quantile(samples, share)
  table.sort(samples)
  return samples[math.ceil(#samples * share)]
end

-- An editor on the English board, which reports each redrawn pane. The clock is the machine's, so
-- every Neovim reads the same one.
local function start_playing()
  local editor = Editor.start({ terminal = true })
  -- The English board's table is not wanted here, and would take a core.
  editor:play("english"):type("<C-c>"):command("Pegd move d2-d4"):idle():sees("g? Keys")
  editor:run(
    [[
    local channel, empty_key = ...
    local function report()
      vim.cmd("redraw")
      vim.rpcnotify(channel, "nvim_set_var", "drawn_at", tostring(vim.loop.hrtime() / 1e6))
    end
    vim.api.nvim_create_autocmd("User", { pattern = "PegdDrawn", callback = report })
    vim.keymap.set("n", empty_key, report)
  ]],
    editor:call("nvim_get_api_info")[1],
    EMPTY_KEY
  )
  return editor
end

local function time_key(editor, key)
  vim.g.drawn_at = nil
  local pressed_at = vim.loop.hrtime() / 1e6
  editor:type(key)
  assert(vim.wait(5000, function()
    return vim.g.drawn_at ~= nil
  end))
  local elapsed = tonumber(vim.g.drawn_at) - pressed_at
  editor:idle()
  return elapsed
end

-- Presses the empty key after each of the others, so that both meet the same load.
local function time_keys(editor, keys)
  local samples, baseline = {}, {}
  for press = 1, PRESSES do
    samples[press] = time_key(editor, keys[(press - 1) % #keys + 1])
    baseline[press] = time_key(editor, EMPTY_KEY)
  end
  return samples, baseline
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

local function row(what, against, samples, baseline)
  local version = vim.version()
  local median = quantile(samples, 0.5)
  io.stdout:write(
    ("| Neovim %d.%d.%d: %s | %.2f ms | %.2f ms | %.2g times the %.2f ms of %s |\n"):format(
      version.major,
      version.minor,
      version.patch,
      what,
      median,
      quantile(samples, 0.95),
      median / quantile(baseline, 0.5),
      quantile(baseline, 0.5),
      against
    )
  )
end

local editor = start_playing()
io.stdout:write("| What | Median | 95th percentile | In the same run |\n|---|---|---|---|\n")
row("picking a peg, key to redrawn pane", "an empty key", time_keys(editor, { "<CR>" }))
row("a jump, saved, key to redrawn pane", "an empty key", time_keys(editor, { "u", "<C-r>" }))
Editor.stop_all()
row("the plugin's share of start-up", "the whole", time_start_up())
vim.cmd("qall!")

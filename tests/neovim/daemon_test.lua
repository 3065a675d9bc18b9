local test = ...
local check = require("support.check")

local function script(path, body)
  vim.fn.mkdir(vim.fn.fnamemodify(path, ":h"), "p")
  vim.fn.writefile({ "#!/bin/sh", body }, path)
  vim.fn.setfperm(path, "rwx------")
  return path
end

-- Copies the plugin to a folder under a new root.
local function install(folder)
  local root = vim.fn.tempname()
  vim.fn.mkdir(vim.fn.fnamemodify(root .. folder, ":h"), "p")
  vim.fn.system({ "cp", "-R", vim.env.ROOT .. "/plugins/neovim", root .. folder })
  return root, root .. folder
end

local function crash(editor)
  local daemon = editor:saved():daemons()[1]
  vim.loop.kill(daemon, "sigkill")
  check.becomes(function()
    local now = editor:daemons()[1]
    return now ~= nil and now ~= daemon
  end, true)
  return editor:idle()
end

local function expect_ended(process)
  check.becomes(function()
    local status = vim.fn.system({ "ps", "-o", "stat=", "-p", tostring(process) })
    return vim.v.shell_error == 1 or status:find("^Z") ~= nil
  end, true)
end

test("the daemon is found in the checkout, on PATH, or beside an installed plugin", function(start)
  for folder, program in pairs({
    ["/plugins/neovim"] = "/build/pegd",
    ["/elsewhere"] = "/path/pegd",
    ["/share/nvim/site/pack/pegd/start/pegd"] = "/bin/pegd",
  }) do
    local root, plugin = install(folder)
    script(root .. program, ("exec '%s' \"$@\""):format(vim.env.PEGD))
    start({ plugin = plugin, env = { PATH = root .. "/path" } })
      :command("Pegd")
      :reads("Worked example")
  end
end)

-- No Neovim for Windows is at hand, so this one is only told that it runs there, and its exepath()
-- looks in the current folder first.
local AS_ON_WINDOWS = [[
  local has, exepath = vim.fn.has, vim.fn.exepath
  vim.fn.has = function(feature) return feature == "win32" and 1 or has(feature) end
  vim.fn.exepath = function(name)
    return exepath(vim.fn.executable("./" .. name) == 1 and "./" .. name or name)
  end
]]

test("a program in the current folder is never started", function(start)
  for _, case in ipairs({
    { program = "pegd", path = ".::bin:" },
    { program = "pegd", path = ".:", config = { cmd = "pegd" } },
    { program = "pegd.exe", path = "", setup = AS_ON_WINDOWS },
    { program = "pegd.exe", path = ".;;bin;", setup = AS_ON_WINDOWS },
  }) do
    local root, plugin = install("/elsewhere")
    script(root .. "/path/" .. case.program, ("exec '%s' \"$@\""):format(vim.env.PEGD))
    for _, folder in ipairs({ "/shared/", "/shared/bin/" }) do
      script(root .. folder .. case.program, (": >'%s/marker'"):format(root))
    end
    vim.fn.writefile({ "oo*" }, root .. "/shared/a.peg")
    local env = { PATH = case.path .. root .. "/path" }
    local editor = start({ plugin = plugin, env = env, config = case.config })
    editor:run(case.setup or "")
    editor:command("cd " .. root .. "/shared"):command("edit a.peg")
    editor:expect("#vim.diagnostic.get(0) > 0", true):command("Pegd"):reads("Worked example")
    check.equal(vim.fn.filereadable(root .. "/marker"), 0)
  end
end)

test("on Windows it is pegd.exe, and paths may have backslashes", function(start)
  local function as_on_windows(options)
    local editor = start(options)
    editor:run(AS_ON_WINDOWS)
    return editor:command("Pegd")
  end
  for _, case in ipairs({
    { [[/C:\pegd\plugins\neovim]], "/C:/pegd/build-windows/pegd.exe" },
    { [[/C:\pegd\share\nvim\site\pack\pegd\start\pegd]], "/C:/pegd/bin/pegd.exe" },
    { "/elsewhere", "/path/pegd.exe" },
    { "/elsewhere", "/own.exe", [[~\own.exe]] },
  }) do
    local root, plugin = install(case[1])
    vim.loop.fs_symlink(plugin, root .. "/link")
    script(root .. case[2], ("exec '%s'"):format(vim.env.PEGD))
    local env = { PATH = root .. "/path", HOME = root }
    as_on_windows({ plugin = root .. "/link", env = env, config = { cmd = case[3] } }):reads(
      "Worked example"
    )
  end
  as_on_windows({ config = { cmd = "no.exe" } }):is_told("pegd's .zip")
end)

test("without a daemon, the message says how to get one", function(start)
  local root, plugin = install("/plugins/neovim")
  local editor = start({ plugin = plugin, env = { PATH = root } }):command("Pegd")
  editor:is_told(root .. "/scripts/build"):expect("vim.bo.filetype", "")
  script(root .. "/build/pegd", ("exec '%s'"):format(vim.env.PEGD))
  editor:command("Pegd"):reads("Worked example")
end)

test("a cmd that is no program is named", function(start)
  start({ config = { cmd = "/no/such/pegd" } }):command("Pegd"):is_told("names /no/such/pegd")
end)

test("after a crash the game is back as it was", function(start)
  local editor =
    start():play():command("Pegd move c2-a2 a1-a3"):type("umkk<CR>gv"):reads("can still win")
  local state, pane = editor:idle():get("require('pegd').state()"), editor:text()
  check.equal(state.selected, "a1")
  check.equal(crash(editor):get("require('pegd').state()"), state)
  editor:reads(pane):type("jj<CR>L"):has("status", "won")
end)

test("a hint and the cursor survive a crash", function(start)
  local editor = start():play():type("tjl"):reads("Play b3-b1"):is_on("b2")
  local pane = editor:idle():text()
  check.equal(crash(editor):text(), pane)
  editor:type("l"):is_on("c2"):reads("Play b3-b1")
end)

test("a game that was not saved also survives a crash", function(start)
  local editor = start({ config = { cmd = { vim.env.PEGD, "--no-save" } } }):play()
  crash(editor:type("mjllH"))
    :has("pegs", { "a1", "a2", "b3" })
    :has("notes", { { hole = "a1", mark = "!" } })
  editor:type("u"):has("jumpsLeft", 3)
end)

test("a daemon that keeps dying is given up, until the next :Pegd", function(start)
  local log = vim.fn.tempname()
  local editor =
    start({ config = { cmd = script(vim.fn.tempname(), "echo >>" .. log .. "; exit 3") } })
  editor:command("Pegd"):is_told("keeps stopping (exit status 3)")
  check.equal(#vim.fn.readfile(log), 4)
  editor:run("require('pegd').setup({ cmd = ... })", vim.env.PEGD)
  editor:command("Pegd"):reads("Worked example")
end)

test("a daemon that dies once while starting costs no key", function(start)
  local once = "mkdir %s 2>/dev/null && exit 3; exec '%s'"
  local cmd = script(vim.fn.tempname(), once:format(vim.fn.tempname(), vim.env.PEGD))
  start({ config = { cmd = cmd } }):type(":Pegd<CR>jllH"):reads("Last jump c2-a2")
end)

test("a stalled daemon blocks nothing, and the keys are played when it wakes", function(start)
  local editor = start():play()
  local daemon = editor:daemons()[1]
  vim.loop.kill(daemon, "sigstop")
  editor:type("jllHkJLq"):expect("vim.bo.filetype", "")
  vim.loop.kill(daemon, "sigcont")
  editor:has("status", "won")
end)

test("no daemon outlives Neovim, whether it quits or is killed", function(start)
  local quitting, killed = start():play(), start():play()
  local daemons = { quitting:daemons()[1], killed:daemons()[1] }
  check.equal(#daemons, 2)
  quitting:command("qall")
  vim.loop.kill(vim.fn.jobpid(killed.job), "sigkill")
  vim.tbl_map(expect_ended, daemons)
  check.equal(vim.fn.jobwait({ quitting.job, killed.job }, 10000)[1] ~= -1, true)
end)

test(":checkhealth tells a working daemon from a broken one", function(start)
  local version = vim.fn.readfile(vim.env.ROOT .. "/VERSION")[1]
  start():command("checkhealth pegd"):reads("pegd " .. version .. " answers")
  start({ config = { keys = { z = "fly", Z = "new english" } } })
    :command("checkhealth pegd")
    :reads('"fly", which is no action')
    :expect("vim.fn.search('english')", 0)
  local broken = { cmd = { vim.env.PEGD, "--nonsense" }, keys = { z = "fly" } }
  start({ config = broken })
    :command("checkhealth pegd")
    :reads("--nonsense")
    :reads("does not answer")
    :reads('"fly"')
  local old =
    script(vim.fn.tempname(), [[echo '{"result":{"serverInfo":{"name":"pegd","version":"0"}}}']])
  start({ config = { cmd = old } }):command("checkhealth pegd"):reads("The plugin is version")
end)

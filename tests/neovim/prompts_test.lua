local test = ...
local check = require("support.check")

local function write(path, lines)
  vim.fn.mkdir(vim.fn.fnamemodify(path, ":h"), "p")
  vim.fn.writefile(lines, path)
end

-- The game as the daemon would export it.
local function exported(editor)
  editor:command("Pegd export"):expect("vim.bo.filetype", "peg")
  local text = editor:text()
  editor:command("quit!")
  return text
end

-- Typed as keys, CTRL-R = runs an expression, and CTRL-U erases the line.
for key, text in pairs({
  ["CTRL-R"] = [[hi\u0012=writefile([1],"marker")]],
  ["CTRL-U"] = [[hi\u0015there]],
}) do
  for action, header in pairs({
    ["note a1"] = "note: a1 $'%s'",
    ["name-variation 1"] = "variation: c2-a2 ($'%s')",
  }) do
    test(("%s stays text in the prompt of %s"):format(key, action), function(start)
      local editor, folder = start(), vim.fn.tempname()
      write(folder .. "/shared.peg", { "title: Shared", "o..", ".oo", ".o*", header:format(text) })
      editor:command("cd " .. folder):command("edit shared.peg"):command("Pegd play")
      local before = exported(editor:reads("Shared ·"))
      assert(before:find(text, 1, true), before)

      editor:command("Pegd " .. action):expect("vim.fn.mode()", "c"):type("<CR>")
      -- A second Enter would end the prompt after an expression, and else picks a peg.
      editor:type("<CR>"):expect("vim.fn.mode()", "n"):idle()
      check.equal(vim.fn.readdir(folder), { "shared.peg" })
      check.equal(exported(editor), before)
    end)
  end
end

for moment, kill_and_answer in pairs({
  ["before the answer"] = function(editor, daemon)
    vim.loop.kill(daemon, "sigkill")
    check.becomes(function()
      return (editor:daemons()[1] or daemon) ~= daemon
    end, true)
    editor:type("mine<CR>")
  end,
  ["with the answer unread"] = function(editor, daemon)
    vim.loop.kill(daemon, "sigstop")
    editor:type("mine<CR>"):expect("vim.fn.mode()", "n")
    vim.loop.kill(daemon, "sigkill")
  end,
}) do
  test("an answer reaches what its prompt named if the daemon dies " .. moment, function(start)
    local editor = start():play("english"):command("Pegd move d2-d4"):type("u")
    editor:command("Pegd move d6-d4"):command("Pegd name-variation 2 other"):is_told("other")
    for action, outcome in pairs({
      ["note b5"] = "note: b5 mine",
      ["name-variation 1"] = "d2-d4 (mine)",
    }) do
      local daemon = editor:saved():daemons()[1]
      editor:command("Pegd " .. action):expect("vim.fn.mode()", "c")
      kill_and_answer(editor, daemon)
      check.comes_to_contain(function()
        return exported(editor:expect("vim.fn.mode()", "n"):idle())
      end, outcome)
    end
    local game = exported(editor)
    check.equal({ select(2, game:gsub("mine", "")), game:match("other") }, { 2, "other" })
  end)
end

test("a pack's name and titles stay text in pages, pickers, completion and export", function(start)
  local packs = vim.fn.tempname()
  local title = [[title: $'%d %%{1}|\u0012=writefile([1],"marker")\n\u001b[2J']]
  local pack = { title:format(1), "oo*", "", title:format(2), "*oo." }
  write(packs .. "/a|\18=1\n`b`.peg", pack)
  local editor = start({ env = { PEGD_PACKS_DIR = packs } }):command("cd " .. packs)

  editor:type(":Pegd new a-<Tab><Tab>")
  editor:expect("vim.fn.getcmdline():find('^Pegd new a[^%c|`]+/2[^%c|%%]+$')", 1)
  editor:type("<CR>"):reads("2 %{1}|")
  editor:command("Pegd library"):reads("`b`"):type("/`b`<CR><CR>"):reads("1 %{1}|"):type("q")
  editor:command("Pegd export"):reads(title:format(2)):expect("vim.bo.filetype", "peg")
  editor:call("nvim_buf_set_lines", 0, 0, -1, false, pack)
  editor:command("Pegd play"):reads("2 %{1}|"):expect("vim.bo.filetype", "pegd-page")
  editor:type("<CR>"):expect("vim.bo.filetype", "pegd"):reads("1 %{1}|")
  check.equal(#vim.fn.readdir(packs), 1)
end)

test("keys typed after a jump or an answer are not held for the disk", function(start)
  local gate, library = vim.fn.tempname(), vim.fn.tempname()
  local source = vim.env.ROOT .. "/tests/support/slow_disk.c"
  check.equal(vim.fn.system({ "cc", "-shared", "-fPIC", "-o", library, source }), "")
  local cmd =
    { "env", "LD_PRELOAD=" .. library, "SYNC_GATE=" .. gate, "SYNC_PASSES=0", vim.env.PEGD }
  local editor = start({ config = { cmd = cmd } }):play()
  -- With no limit to the wait, keys that were held for the disk would never be taken.
  editor:run([[
    local wait = vim.wait
    vim.wait = function(_, ...) return wait(60000, ...) end
  ]])
  vim.fn.writefile({}, gate)
  editor:type(":Pegd move c2-a2<CR>k"):reads("Last jump c2-a2"):is_on("a1")
  check.becomes(function()
    return vim.fn.getfsize(gate) > 0
  end, true)
  editor:type("akept<CR>J"):has("jumpsLeft", 1):has("notes", { { hole = "a1", text = "kept" } })
  vim.fn.delete(gate)
end)

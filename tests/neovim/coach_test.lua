local test = ...
local check = require("support.check")

test("a hint is drawn and not played", function(start)
  local editor = start():play():command("Pegd hint"):reads("Play b3-b1"):has("revision", 0)
  editor:command("Pegd move c2-a2"):type("t"):reads("Play a1-a3"):reads("▼")
end)

test("the verdict can be shown, and a lost game rewound", function(start)
  local editor = start():play():type("gv"):is_told("now says whether"):reads("can still win")
  editor:play("lesson-no-plan")
  editor:command("Pegd move a3-c3"):has("revision", 1):type("U"):has("history", {})
end)

test("the review's link takes the losing jump back", function(start)
  local editor = start():play("lesson-no-plan"):command("Pegd move a3-c3"):type("r")
  editor:reads("Review"):type("<CR>"):has("history", {}):expect("vim.bo.filetype", "pegd")
end)

test("a slow review appears, though an arrow was pressed meanwhile", function(start)
  local editor = start():play("english"):command("Pegd move d2-d4 f3-d3"):is_on("d3"):idle()
  local daemon = editor:daemons()[1]
  vim.loop.kill(daemon, "sigstop")
  editor:type("r<Right>"):command("let g:typed = 1"):expect("vim.g.typed", 1)
  vim.loop.kill(daemon, "sigcont")
  editor:reads("Review"):expect("vim.bo.filetype", "pegd-page"):type("q"):is_on("e3")
end)

test("the guide opens and closes, even before its text has come", function(start)
  local editor = start():type(":Pegd<CR>goqjl<CR>"):has("selected", "b2")
  editor:command("Pegd guide"):reads("Row 2"):type("<Esc>"):expect("vim.fn.winnr('$')", 1)
  editor:type("gd"):is_told("peg on b2")
end)

test("a lesson is chosen by keys typed ahead, and a puzzle by a click", function(start)
  local editor = start():type(":Pegd tutorial<CR><Tab><Tab><S-Tab><CR>")
  editor:reads("Count the jumps ·")
  editor:type("p"):reads("First steps")
  local row, column = unpack(editor:call("nvim_win_get_position", 0))
  editor:call("nvim_command", "redraw")
  editor:click_at(row + editor:get("vim.fn.line('.')"), column + 5):reads("Worked example ·")
end)

test("a long search shows progress, lets play go on, and can be cancelled", function(start)
  local editor = start():play()
  editor:run([[
    local params = { name = "french", timeLimitMs = 60000, workDoneToken = "test" }
    require("pegd").request("position/count", params, function(_, result)
      _G.finished = result and true
    end)
  ]])
  editor:sees("<C-c> Cancel"):type("<CR>"):has("selected", "a1")
  editor:command("set lines=7"):expect("vim.fn.line('$') <= 5", true):sees("<C-c> Cancel")
  -- CTRL-C would throw away a command that is still waiting to be read.
  editor:command("set lines=24"):expect("vim.o.lines", 24):idle()
  editor:type("<C-c>"):sees("g? Keys"):idle():expect("_G.finished", nil)
end)

test("marks toggle, and notes are written, shown, edited, visited and cleared", function(start)
  local editor = start():type(":Pegd<CR>mjjlakeep ખૂંટી 🙂<CR>")
  editor:has(
    "notes",
    { { hole = "a1", mark = "!" }, { hole = "b3", text = "keep ખૂંટી 🙂" } }
  )
  editor:sees("b3: keep"):type("a<C-u>last<CR>"):sees("b3: last")
  editor
    :type("a<Esc>")
    :type("]n")
    :is_on("a1")
    :type("m")
    :has("notes", { { hole = "b3", text = "last" } })
  check.equal(editor:screen():find("b3: last"), nil)
  editor:type("[n"):is_on("b3"):type("x"):has("notes", {})
  editor:command("Pegd mark c1 ?"):command('Pegd note C1 a | b  "c"')
  editor
    :has("notes", { { hole = "c1", mark = "?", text = 'a | b  "c"' } })
    :type("gX")
    :has("notes", {})
end)

test("the cursor's note is shown whole, though words fill its line", function(start)
  for _, footer in ipairs({ true, false }) do
    local editor =
      start({ config = { footer = footer } }):play():command("Pegd note a2 a long note")
    editor:is_on("a2"):sees("Leave the last one on c3."):sees("\n a2: a long note\n")
  end
end)

test("cleared notes are taken back, and the jumps stay", function(start)
  local editor = start():play():command("Pegd move c2-a2"):type("m"):type("gX")
  editor:is_told("Use gu to take that back"):has("notes", {})
  editor:type("gu"):has("notes", { { hole = "a2", mark = "!" } }):reads("Last jump c2-a2")
  editor:type("gU"):has("notes", {})
end)

test("a note keeps its line break when it is edited", function(start)
  local editor = start():play()
  editor:run([[require("pegd").request("notes/set", { hole = "a1", text = "one\ntwo" })]])
  editor:idle():type("a"):expect("vim.fn.getcmdline()", "one↵two")
  editor:type(" more<CR>"):has("notes", { { hole = "a1", text = "one\ntwo more" } })
end)

test("a note goes to the hole that its prompt was opened on", function(start)
  local editor = start():play()
  editor:run("vim.ui.input = function(_, confirm) _G.confirm = confirm end")
  editor:type("ajl"):is_on("b2"):run("confirm('first')")
  editor:has("notes", { { hole = "a1", text = "first" } })
end)

test("a note stays text", function(start)
  local editor = start():play()
  editor:run(
    [[require("pegd").request("notes/set", { hole = "a1", text = "%s\n\27[2J vim:ft=c" })]]
  )
  editor:sees("a1: %s  [2J vim:ft=c"):expect("vim.bo.filetype", "pegd")
end)

test("CTRL-C at the note's prompt leaves the note alone", function(start)
  local editor = start():play():type("aoops"):expect("vim.fn.mode()", "c")
  editor
    :type("<C-c>")
    :expect("vim.fn.mode()", "n")
    :type("<CR>")
    :has("selected", "a1")
    :has("notes", {})
end)

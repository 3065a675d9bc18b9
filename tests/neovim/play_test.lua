local test = ...
local check = require("support.check")

test("the first game is won by keys typed before its pane has come", function(start)
  start():type(":Pegd<CR>jll<CR>hh<CR>k<Space>jj<Space><CR><Right><Right><CR>"):has("status", "won")
end)

test("one key with a direction jumps, and the cursor goes with the peg", function(start)
  start():type(":Pegd new example<CR>jjlKhLJ"):has("status", "won"):is_on("c3")
end)

test("on a triangle, keys follow both slants, and a slip is told the right key", function(start)
  local editor = start():play("triangle"):type("olK"):is_told("I makes the jump c3-a1")
  editor:type("IjjLoIiO"):reads("Last jump a1-c3"):has("jumpsLeft", 9)
end)

test("keys typed behind a change of game are played on the new board", function(start)
  local editor = start():play("english")
  editor:type(":Pegd new example<CR>jllH"):has("pegs", { "a1", "a2", "b3" }):is_on("a2")
end)

test("a hundred keys at once lose none, and the last pane is the true one", function(start)
  local editor = start():play():command("Pegd move c2-a2 a1-a3"):idle()
  local pane = editor:text()
  editor:type(("uu<C-r><C-r>"):rep(25)):idle():has("revision", 102)
  check.equal(editor:text(), pane)
end)

test("the cursor skips gaps, stops at edges and takes counts", function(start)
  local editor = start():play("oo-.o/-----/o--*-/-o---"):is_on("a1")
  editor:type("hk"):is_on("a1"):type("ll"):is_on("d1"):type("j"):is_on("d3")
  editor:type("<Left>"):is_on("a3"):type("<Down>"):is_on("b4"):type("<Up>9l"):is_on("e1")
end)

test("Neovim's own motions work, and Enter off the board goes back to it", function(start)
  local editor = start():play():type("G<CR>"):is_on("a3"):idle():has("selected", nil)
  editor:type("gg/●<CR>:normal! n<CR><CR>"):has("selected", "b2")
  editor:type("<Esc>"):has("selected", nil)
end)

test("keys typed ahead after a motion go on from where it ended", function(start)
  local editor = start():play():type("G<CR>"):is_on("a3"):type("G<CR>"):is_on("a3")
  editor:idle():has("selected", nil):type("gg/●<CR>:normal! n<CR>lk"):is_on("c1")
end)

test("undo and redo take counts, and restart goes to the start", function(start)
  local editor = start():play():command("Pegd move c2-a2 a1-a3, A3 C3"):has("status", "won")
  editor:type("2u"):has("jumpsLeft", 2):type("5000u"):has("jumpsLeft", 3)
  editor:type("2<C-r>"):has("jumpsLeft", 1):command("Pegd undo 1"):has("jumpsLeft", 2)
  editor:type("R"):has("history", {}):reads("4 pegs")
end)

test("a chain of jumps is read as it is in puzzle text", function(start)
  start():play():command("Pegd move c2-a2 a1-a3-c3"):has("status", "won"):is_on("c3")
end)

test("a refused jump says why, and stops the jumps after it", function(start)
  local editor = start():play():command("Pegd move a1-c3 c2-a2"):is_told("up, down, left or right")
  editor:type("K"):is_told("off the board"):is_on("a1"):idle():has("revision", 0)
end)

test("refusals never raise a prompt that would swallow a key", function(start)
  local editor = start({ terminal = true }):play():type("uuuKHL"):is_told("between a1 and c1")
  check.equal(editor:call("nvim_get_mode"), { mode = "n", blocking = false })
  editor:type("<CR>"):has("selected", "a1")
end)

test("bad commands are explained, and change nothing", function(start)
  local editor = start():play()
  for line, answer in pairs({
    ["nonsense"] = "no :Pegd nonsense",
    ["follow"] = "no :Pegd follow",
    ["move c2"] = ":Pegd move c2-a2",
    ["undo -1"] = ":Pegd undo 2",
    ["hint me"] = "takes no argument",
    ["open sideways"] = "The layouts are",
    ["new no-such-thing"] = "no-such-thing",
    ["daily someday"] = "someday",
    ["random 9"] = "difficulty",
    ["mark z9"] = "no hole at z9",
  }) do
    editor:command("Pegd " .. line):is_told(answer)
  end
  editor:idle():has("revision", 0):reads("Worked example")
end)

test("a refused first game leaves the last one in the window", function(start)
  start():command("Pegd new no-such-thing"):is_told("no-such-thing"):reads("Worked example")
end)

for _, layout in ipairs({ "current", "split", "vsplit", "float", "tab" }) do
  test("the game is won by mouse in the layout " .. layout, function(start)
    local editor = start({ config = { window = layout } }):play()
    for _, hole in ipairs({ "c2", "a2", "a1", "a3", "a3", "c3" }) do
      editor:click(hole):idle()
    end
    editor:has("status", "won"):expect("vim.fn.mode()", "n")
  end)
end

test("each of many quick clicks on one hole counts", function(start)
  local editor = start():play():command("set mousetime=10000")
  for _ = 1, 3 do
    editor:click("b2"):has("selected", "b2"):click("b2"):has("selected", nil)
  end
  editor:expect("vim.fn.mode()", "n")
end)

test("a click beside a hole counts, and one far from any does not", function(start)
  local editor = start():play()
  local row, column = editor:on_screen("c2")
  editor:click_at(row, column + 1):has("selected", "c2")
  editor:click_at(row, column + 20):click_at(21, column):idle():has("selected", "c2")
end)

test("clicks are true with numbers, a window bar and wide glyphs", function(start)
  local editor = start():command("set ambiwidth=double"):play("english")
  editor:command("setlocal number | if exists('+winbar') | setlocal winbar=bar | endif"):idle()
  editor:click("g4"):has("selected", "g4"):is_on("g4")
end)

test("a click from another window picks at once, even from Insert mode", function(start)
  local editor = start({ config = { window = "vsplit" } }):play():type("<C-w>p")
  editor:click("c2"):has("selected", "c2"):expect("vim.bo.filetype", "pegd")
  editor:click_at(3, 10):expect("vim.bo.filetype", ""):type("ihello")
  editor:click("a2"):has("jumpsLeft", 2):expect("vim.fn.mode()", "n")
end)

test("the window's edge can still be dragged", function(start)
  local editor = start({ config = { window = "vsplit" } }):play()
  local edge = editor:call("nvim_win_get_position", 0)[2] - 1
  editor:call("nvim_command", "redraw")
  editor:mouse("press", 5, edge):mouse("drag", 5, edge - 10):mouse("release", 5, edge - 10)
  editor:expect("vim.fn.winwidth(0)", 50):idle():has("selected", nil)
end)

test("a Visual selection is marked or coloured in one step", function(start)
  local editor = start():play():type("M?<CR>"):reads("●?"):type("gu"):has("notes", {})
  editor:type("Vm"):has("notes", {
    { hole = "a1", mark = "?" },
    { hole = "b1", mark = "?" },
    { hole = "c1", mark = "?" },
  })
  editor:expect("vim.fn.mode()", "n"):type("gu"):has("notes", {}):is_on("a1")
  editor:type("<C-v>jjc"):has("notes", {
    { hole = "a1", color = "red" },
    { hole = "a2", color = "red" },
  })
end)

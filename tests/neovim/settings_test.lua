-- People's own settings. Those that Neovim 0.7 lacks are set with :silent!.
local test = ...
local check = require("support.check")

local function session_of(editor)
  local path = vim.fn.tempname()
  editor:command("mksession " .. path):expect("vim.v.this_session", path)
  return path
end

test("the board stays put, and the window gets its scroll offset back", function(start)
  local editor = start():command("set sidescrolloff=8"):command("vertical Pegd new wiegleb")
  editor:reads("◇"):type("4j9l"):is_on("i5"):sees(" 5 "):expect("vim.fn.winsaveview().leftcol", 0)
  editor:type("<C-w>p"):command("Pegd move e3-e5"):type("<C-w>p"):idle():sees(" 5 ")
  editor = start():command("set sidescrolloff=8"):command("Pegd open current"):idle()
  editor:command("only"):type("q"):expect("vim.bo.filetype", "")
  editor:expect("vim.fn.eval('&sidescrolloff') >= 8", true)
end)

test("every row of the board and of a page is in sight", function(start)
  local editor = start({ terminal = "tmux" }):play():type("<C-w>p<C-w>pjl"):is_on("b2")
  local function expect_seen(pattern)
    check.becomes(function()
      return editor:screen():find(pattern) ~= nil
    end, true)
  end
  expect_seen("1 +● +○ +○.*2 +○ +● +●.*3 +○ +● +◇")
  editor:type("g?")
  expect_seen("H J K L.- +Jump that way")
  editor:type("q"):is_on("b2")
end)

test("a session brings the game back, in a new Neovim or during play", function(start)
  local first = start():type("iwork<Esc>"):command("set buftype=nofile"):play()
  local session = session_of(first:command("Pegd move c2-a2"):reads("Last jump c2-a2"))
  local source = "execute 'silent! set nowinfixbuf' | source " .. session -- As any session needs
  local second = start({ state_dir = first.state_dir }):command(source)
  second:reads("Last jump c2-a2"):is_on("a2"):type("kJ"):reads("Last jump a1-a3")
  second:expect("{ vim.bo.filetype, vim.bo.modifiable }", { "pegd", false })
  first:reads("Last jump a1-a3"):command(source):command("Pegd tap a3"):type("L")
  first:has("status", "won"):reads("You won")
end)

test("pages open when every window is given a bar", function(start)
  local editor = start()
  if editor:get("vim.fn.exists('+winbar')") == 1 then
    editor:command("autocmd WinEnter,BufWinEnter * setlocal winbar=bar")
  end
  editor:play():type("g?"):reads("Jump that way"):type("q"):expect("vim.bo.filetype", "pegd")
end)

test("a window that is fixed to its buffer is split, and the game's still closes", function(start)
  local editor = start():command("only | silent! set winfixbuf"):play():reads("Worked example")
  editor:expect("vim.fn.winnr('$')", 1 + editor:get("vim.fn.exists('+winfixbuf')"))
  editor:command("only"):command("silent! set winfixbuf"):type("q"):expect("vim.bo.filetype", "")
end)

test("clicks are true in a float with any border", function(start)
  local editor = start({ config = { window = "float" } })
  for _, border in ipairs({ "shadow", "none", "double" }) do
    editor:command("silent! set winborder=" .. border):play("english")
    editor:click("c2"):has("selected", "c2"):type("<Esc>q"):has("selected", nil)
  end
end)

test("a leader is left alone, unless the keys setting asks for it", function(start)
  local editor = start():command("let [mapleader, maplocalleader] = [' ', 'm']")
  editor:command("nnoremap <Leader>x <Cmd>let g:led = 1<CR>"):play():type(" x")
  editor:expect("vim.g.led", 1):expect("vim.fn.maparg('m')", ""):idle():has("selected", nil)
  editor = start({ config = { keys = { [" "] = "tap" } } }):command("let mapleader = ' '")
  editor:play():type(" "):has("selected", "a1")
end)

test("a long message is shown whole, and raises no prompt", function(start)
  local editor = start({ terminal = "tmux" }):command("set columns=40"):play()
  local function expect_told(keys, text)
    editor:type(keys)
    check.becomes(function()
      return editor:call("nvim_get_mode").blocking or editor:messages():find(text, 1, true) and text
    end, text)
    check.equal(editor:call("nvim_get_mode"), { mode = "n", blocking = false })
  end
  editor:command("Pegd move c2-a2 a1-a3"):type("2u"):command("Pegd move b3-b1")
  expect_told(":Pegd drop-variation 1<CR>", "Dropped")
  editor:run("require('pegd').run(...)", "note b1 " .. ("word "):rep(120) .. "end")
  expect_told("gd", "word end")
  editor:sees("There is a peg on b1"):type("<CR>"):has("selected", "b1")
  check.becomes(function()
    return editor:screen():find("There is a peg on b1")
  end, nil)
  editor:run("vim.ui.select = function(items, _, choose) choose(items[1]) end")
  expect_told(":Pegd delete<CR>", "Deleted")
end)

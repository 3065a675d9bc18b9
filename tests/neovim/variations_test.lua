local test = ...

-- Variation 1 wins, and variation 2 is the current one.
local function explore(start)
  local editor = start():play():command("Pegd move c2-a2 a1-a3 a3-c3")
  return editor:type("3u"):command("Pegd move b3-b1"):reads("Last jump b3-b1")
end

local function open_page(editor)
  return editor:type("gb"):reads("Variation 1")
end

-- Clicks `offset` cells after the start of some text on the page.
local function click_text(editor, text, offset)
  local find = "vim.fn.screenpos(0, unpack(vim.fn.searchpos(%q, 'n')))"
  editor:call("nvim_command", "redraw")
  local at = editor:get(find:format(text))
  return editor:click_at(at.row - 1, at.col - 1 + offset)
end

test("Tab stops at each link of a line, and Enter follows the nearest", function(start)
  local editor = open_page(explore(start))
  for _, word in ipairs({ "c2-a2", "a1-a3", "a3-c3", "Variation", "name", "drop" }) do
    editor:type("<Tab>"):expect("vim.fn.expand('<cWORD>')", word)
  end
  editor:type("ll" .. ("<S-Tab>"):rep(4)):expect("vim.fn.expand('<cWORD>')", "a1-a3")
  editor:type("e<CR>"):reads("Last jump a1-a3")
  open_page(editor):type("<Tab>0<CR>"):reads("Last jump c2-a2")
end)

test("a click goes to a jump of a variation, or to the nearest", function(start)
  local editor = explore(start)
  click_text(open_page(editor), "a1-a3", 4):reads("Last jump a1-a3")
  click_text(open_page(editor), "a3-c3", 6):has("status", "won")
end)

test("a variation is named, dropped and restored", function(start)
  local editor = explore(start)
  open_page(editor):type(("<Tab>"):rep(5) .. "<CR>the win<CR>"):is_told("Variation 1, the win")
  open_page(editor):reads("the win"):type(("<Tab>"):rep(6) .. "<CR>"):is_told("Dropped Variation 1")
  editor:command("Pegd undrop-variation"):is_told("Restored Variation 1, the win")
end)

test("the jumps already tried are marked on request", function(start)
  explore(start):type("ugm"):reads("Tried from here: c2-a2"):reads("~")
end)

local test = ...
local check = require("support.check")

local function colour(editor, group, what, mode)
  return editor:get(
    ("vim.fn.synIDattr(vim.fn.synIDtrans(vim.fn.hlID(%q)), %q, %q)"):format(group, what, mode)
  )
end

local function expect_colour(editor, group, what, mode, expected)
  check.becomes(function()
    return colour(editor, group, what, mode)
  end, expected)
end

-- Each highlight of the pane as "line start end group", in order.
local function marks(editor)
  return editor:run([[
    local found, namespace = {}, vim.api.nvim_create_namespace("pegd.pane")
    for i, it in ipairs(vim.api.nvim_buf_get_extmarks(0, namespace, 0, -1, { details = true })) do
      found[i] = table.concat({ it[2], it[3], it[4].end_col, it[4].hl_group }, " ")
    end
    table.sort(found)
    return found
  ]])
end

test("the shades follow the scheme's background, and hide their signs", function(start)
  local editor = start():play()
  for normal, board in pairs({
    ["guifg=#ffffff guibg=#000000 ctermfg=231 ctermbg=16"] = { gui = "#1e1e1e", cterm = "234" },
    ["guifg=Black guibg=White ctermfg=16 ctermbg=231"] = { gui = "#e0e0e0", cterm = "254" },
  }) do
    editor:command("highlight clear | highlight Normal " .. normal):command("doautocmd ColorScheme")
    for mode, expected in pairs(board) do
      expect_colour(editor, "PegdBoard", "bg", mode, expected)
      local block = colour(editor, "PegdBlock", "bg", mode)
      local catalyst = colour(editor, "PegdCatalyst", "bg", mode)
      assert(block ~= catalyst and block ~= expected and catalyst ~= expected)
      expect_colour(editor, "PegdBlockSign", "fg", mode, block)
      expect_colour(editor, "PegdCatalystSign", "fg", mode, catalyst)
    end
  end
end)

test("the user's own shades win, and one with no colour shows its signs", function(start)
  local editor = start():command("highlight PegdBlock guibg=#123456"):play()
  editor:command("highlight PegdCatalyst gui=bold"):command("doautocmd ColorScheme")
  expect_colour(editor, "PegdCatalystSign", "fg", "gui", "")
  expect_colour(editor, "PegdBlock", "bg", "gui", "#123456")
  expect_colour(editor, "PegdBlockSign", "fg", "gui", "#123456")
end)

test("a pane drawn a few lines at a time is the same as one drawn afresh", function(start)
  local editor = start():play("lesson-3-purge")
  local purge = table.concat(marks(editor), "\n") .. "\n"
  for _, group in ipairs({ "Board", "Block", "Catalyst", "BlockSign", "Arrow" }) do
    assert(purge:find("Pegd" .. group .. "\n"), group)
  end
  editor:play():type("tjll<CR>Hm"):has("revision", 2):idle()
  local text, drawn = editor:text(), marks(editor)
  editor:command("edit"):idle():reads(text)
  check.equal(marks(editor), drawn)
end)

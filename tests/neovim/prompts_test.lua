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

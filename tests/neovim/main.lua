-- Runs each *_test.lua beside this file. Every test gets a Neovim and saved games of its own.
local Editor = require("support.editor")

local passed, failed = 0, 0

local function test(name, body)
  if not name:find(vim.env.ARGUMENT or "", 1, true) then
    return
  end
  local ok, failure = xpcall(function()
    body(Editor.start)
    Editor.expect_no_lua_errors()
  end, debug.traceback)
  if ok then
    passed = passed + 1
  else
    failed = failed + 1
    failure = failure:gsub("\n%s*%[C%]: in function 'xpcall'.*", "")
    io.stdout:write(("FAILED %s\n%s\n%s\n"):format(name, failure, Editor.last_screen()))
  end
  Editor.stop_all()
end

for _, file in ipairs(vim.fn.glob(vim.env.ROOT .. "/tests/neovim/*_test.lua", true, true)) do
  assert(loadfile(file))(test)
end

-- The playing tests once more, under a heavy personal configuration.
for _, topic in ipairs({ "play", "variations", "settings" }) do
  assert(loadfile(("%s/tests/neovim/%s_test.lua"):format(vim.env.ROOT, topic)))(function(name, body)
    test("personal: " .. name, function(start)
      body(function(options)
        return start(vim.tbl_extend("error", options or {}, { personal = true }))
      end)
    end)
  end)
end
io.stdout:write(("%d passed, %d failed\n"):format(passed, failed))
vim.cmd((failed == 0 and passed > 0) and "qall!" or "cquit")

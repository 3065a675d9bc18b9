local M = {}

function M.equal(actual, expected)
  if not vim.deep_equal(actual, expected) then
    error(("expected %s, got %s"):format(vim.inspect(expected), vim.inspect(actual)), 2)
  end
end

-- Waits until `read` gives the expected value, since the plugin does nearly all in the background.
function M.becomes(read, expected)
  local deadline, actual = vim.loop.hrtime() + 15e9, read()
  while not vim.deep_equal(actual, expected) and vim.loop.hrtime() < deadline do
    vim.wait(5)
    actual = read()
  end
  M.equal(actual, expected)
end

function M.comes_to_contain(read, text)
  M.becomes(function()
    local actual = read()
    return actual:find(text, 1, true) and text or actual
  end, text)
end

return M

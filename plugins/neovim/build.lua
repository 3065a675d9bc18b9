-- The build step for lazy.nvim. It runs scripts/build, which may take longer than the two minutes
-- that lazy.nvim allows a shell command.
if vim.fn.has("win32") == 1 then
  return -- Nothing builds there. The daemon comes from the .zip, as :checkhealth pegd says.
end

local checkout = vim.fn.fnamemodify(debug.getinfo(1, "S").source:sub(2), ":p:h:h:h")

local output, status = {}, nil
local function collect(_, lines)
  vim.list_extend(output, lines)
end
vim.fn.jobstart({ checkout .. "/scripts/build" }, {
  on_stdout = collect,
  on_stderr = collect,
  on_exit = function(_, code)
    status = code
  end,
})

repeat
  require("lazy.async").sleep(200)
  local has_ended = status ~= nil
  local news = vim.trim(table.concat(output, "\n"))
  output = {}
  if has_ended and status ~= 0 then
    error("scripts/build failed.\n" .. news, 0)
  elseif news ~= "" then
    coroutine.yield(news)
  end
until has_ended

if vim.fn.has("nvim-0.7") == 0 then
  return
end

-- A parser's grammar is named *.peg too. It has rules such as `Sum <- Term`, and no row of holes.
local RULE = [[\v^\s*(\h\w*\s*(\<[-~]|←|::\=)|\w*\s*\=.*["'[(:|/+*])]]
local ROW = [[\v\c^[ o.*@x/01-]*[ox@][ o.*@x/01-]*$]]

vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
  pattern = "*.peg",
  callback = function()
    local lines = vim.api.nvim_buf_get_lines(0, 0, 500, false)
    if vim.fn.match(lines, RULE) < 0 or vim.fn.match(lines, ROW) >= 0 then
      vim.cmd("setfiletype peg")
    end
  end,
})

vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
  pattern = "*.peg",
  command = "setfiletype peg",
})

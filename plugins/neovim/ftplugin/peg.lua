if vim.b.did_ftplugin or vim.fn.has("nvim-0.7") == 0 then
  return
end
vim.b.did_ftplugin = 1
vim.b.undo_ftplugin = "setlocal comments< commentstring<"

vim.bo.comments = "b:#"
vim.bo.commentstring = "# %s"

require("pegd.language_server").attach(vim.api.nvim_get_current_buf())

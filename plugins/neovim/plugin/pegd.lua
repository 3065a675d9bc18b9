-- All that runs at start-up. The modules under lua/pegd load when they are first used.
if vim.g.loaded_pegd then
  return
end
vim.g.loaded_pegd = true

-- A package installs this for every user, so an older Neovim hears of it only when asked to play.
if vim.fn.has("nvim-0.7") == 0 then
  local complaint = "echohl ErrorMsg | echomsg 'pegd needs Neovim 0.7 or later.' | echohl None"
  vim.cmd("command! -nargs=* -range Pegd " .. complaint)
  return
end

vim.api.nvim_create_user_command("Pegd", function(command)
  require("pegd.command").run(command)
end, {
  desc = "Play peg solitaire",
  nargs = "*",
  range = "%",
  complete = function(lead, line, column)
    return require("pegd.command").complete(lead, line:sub(1, column))
  end,
})

vim.api.nvim_create_autocmd("BufReadCmd", {
  pattern = "pegd://game",
  desc = "Show the game after :edit, or in a session",
  callback = function(event)
    if require("pegd.daemon").ensure() then
      require("pegd.ui.board").attach(event.buf)
      vim.bo[event.buf].filetype = "pegd"
    end
  end,
})

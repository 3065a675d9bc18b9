" All that runs at start-up. An older Vim, or Neovim, stops before the Vim9 script.
if has('nvim') || !has('patch-9.0.1378') || !has('channel') || exists('g:loaded_pegd')
  finish
endif
vim9script
g:loaded_pegd = true

import autoload '../autoload/pegd/command.vim'
import autoload '../autoload/pegd/view.vim'

command -nargs=* -range=% -complete=custom,command.Complete Pegd {
  command.Execute(<q-args>, {mods: <q-mods>, range: [<line1>, <line2>]})
}

augroup pegd
  autocmd!
  autocmd BufReadCmd pegd://game view.Attach()
  autocmd SessionLoadPost pegd://page ++nested edit! pegd://game
augroup END

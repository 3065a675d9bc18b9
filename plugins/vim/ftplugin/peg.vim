if exists('b:did_ftplugin') || has('nvim')
  finish
endif
let b:did_ftplugin = 1
let b:undo_ftplugin = 'setlocal comments< commentstring<'

setlocal comments=b:# commentstring=#\ %s

" A heavy personal configuration, for Neovim and Vim. Each skips the options that it lacks.
let mapleader = ' '
nnoremap <Leader>x <Cmd>let g:led = 1<CR>
set scrolloff=999 sidescrolloff=30 sidescroll=5 scrolljump=5 virtualedit=all whichwrap+=h,l
set splitbelow splitright nohidden confirm autochdir nostartofline selection=exclusive
set ignorecase smartcase hlsearch showcmd ruler laststatus=2 showtabline=2 showbreak=>>
set sessionoptions+=localoptions,globals,resize,winpos
silent! set winborder=shadow splitkeep=screen jumpoptions=stack,view

function s:Impose() abort
  setlocal number relativenumber signcolumn=yes foldcolumn=2 colorcolumn=5 cursorline cursorcolumn
  setlocal wrap linebreak breakindent list listchars=space:_,eol:$ spell
  setlocal foldenable foldmethod=expr foldexpr=1 foldlevel=0 conceallevel=2 concealcursor=nv
  let &l:rightleft = !empty(&buftype)
  setlocal scrollbind cursorbind sidescrolloff=30
  setlocal textwidth=30 expandtab tabstop=3 autoindent
  call matchadd('Conceal', '○')
  if exists('+winbar')
    setlocal winbar=%f statuscolumn=%l%s smoothscroll winblend=20
  endif
  if exists('+winfixbuf') && !exists('g:SessionLoad')
    setlocal winfixbuf
  endif
endfunction

augroup personal
  autocmd VimEnter,BufWinEnter,BufEnter,WinEnter,WinLeave,FileType * call s:Impose()
augroup END

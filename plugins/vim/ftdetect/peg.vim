" Neovim has its own plugin.
if has('nvim')
  finish
endif

" A parser's grammar is named *.peg too. It has rules such as `Sum <- Term`, and no row of holes.
function s:Detect() abort
  let rule = '\v^\s*(\h\w*\s*(\<[-~]|' .. "\xe2\x86\x90" .. '|::\=)|\w*\s*\=.*["''[(:|/+*])'
  let row = '\v\c^[ o.*@x/01-]*[ox@][ o.*@x/01-]*$'
  let lines = getline(1, 500)
  if match(lines, rule) < 0 || match(lines, row) >= 0
    setfiletype peg
  endif
endfunction

autocmd BufRead,BufNewFile *.peg call s:Detect()

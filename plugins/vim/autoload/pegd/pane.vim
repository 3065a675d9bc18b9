vim9script
# Puts the lines and spans that the daemon has drawn into a buffer.

const STYLES_BY_LINK = {
  Title: ['title', 'heading'],
  Comment: ['muted', 'label', 'empty', 'lastFrom', 'note'],
  Identifier: ['peg'],
  PreProc: ['target', 'targetPeg', 'mark'],
  Search: ['selected'],
  MoreMsg: ['landing', 'safe', 'hint', 'won'],
  WarningMsg: ['unsafe', 'lost', 'warning'],
  Special: ['lastTo', 'key'],
  Statement: ['prompt'],
  Underlined: ['link'],
}

var groups: dict<string> # By style, such as PegdTargetPeg for targetPeg
for [link, styles] in items(STYLES_BY_LINK)
  for style in styles
    groups[style] = 'Pegd' .. toupper(style[0]) .. style[1 :]
    execute 'highlight default link' groups[style] link
    prop_type_add(groups[style], {highlight: groups[style]})
  endfor
endfor

# Makes the current buffer read-only and plain. `on_click` names the function for a click in it.
export def Prepare(on_click: string)
  # A session would bring a `nofile` buffer back empty.
  setlocal buftype=nowrite bufhidden=hide nobuflisted noswapfile nomodeline nomodifiable
  setlocal undolevels=-1 nonumber norelativenumber signcolumn=no foldcolumn=0 colorcolumn=
  setlocal nospell nocursorline nocursorcolumn
  # What moves or hides text stays off, even if the user's autocommands set it again.
  autocmd BufWinEnter,BufEnter,WinEnter,WinLeave,FileType <buffer> setlocal nowrap nofoldenable
    \ nolist norightleft conceallevel=0 sidescrolloff=0 nodiff noscrollbind nocursorbind
  autocmd BufWinLeave <buffer> setlocal sidescrolloff=-1
  execute 'setlocal fillchars+=eob:\ '
  # Vim takes the press, to change windows as usual. Quick clicks must not select a word.
  for times in ['', '2-', '3-', '4-']
    execute $'nnoremap <buffer> <{times}LeftMouse> <LeftMouse>'
    execute $'nnoremap <buffer> <{times}LeftRelease> <LeftRelease><Cmd>call {on_click}()<CR>'
  endfor
enddef

export def Draw(buffer: number, pane: dict<any>)
  setbufvar(buffer, '&readonly', false) # `vim -R` sets it after reading, and would warn.
  setbufvar(buffer, '&modifiable', true)
  setbufline(buffer, 1, pane.lines)
  silent deletebufline(buffer, len(pane.lines) + 1, '$')
  setbufvar(buffer, '&modifiable', false)
  for span in pane.spans->copy()->filter((_, it) => has_key(groups, it.style))
    prop_add(span.line + 1, span.start + 1,
      {bufnr: buffer, end_col: span.end + 1, type: groups[span.style]})
  endfor
enddef

# The Point under the mouse, or {} outside the text. Its `line` and `column` stop where text does.
export def MousePoint(): dict<number>
  const [mouse, view] = [getmousepos(), winsaveview()]
  const cell = mouse.wincol - 1 - getwininfo(win_getid())[0].textoff + view.leftcol
  const inside = mouse.winid == win_getid() && mouse.line > 0 && cell >= 0
  return inside ? {line: mouse.winrow + view.topline - 2, cell: cell} : {}
enddef

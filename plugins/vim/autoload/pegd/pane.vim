vim9script
# Puts the lines, shades and spans that the daemon has drawn into a buffer.
import autoload './highlights.vim'

# Makes the current buffer read-only and plain. `on_click` names the function for a click in it.
export def Prepare(on_click: string)
  b:pegd_rows = []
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

# Draws the lines that have changed, which after most keys are few.
export def Draw(buffer: number, pane: dict<any>)
  # A line's text, then its highlights.
  var rows: list<list<any>> = pane.lines->mapnew((_, text): list<any> => [text])
  for shade in get(pane, 'shades', [])
    rows[shade.line]->add([shade.start, shade.end, get(highlights.backgrounds, shade.style, '')])
  endfor
  for span in pane.spans
    rows[span.line]->add([span.start, span.end, get(highlights.spans, span.style, '')])
  endfor
  const before: list<list<any>> = getbufvar(buffer, 'pegd_rows', [])
  setbufvar(buffer, 'pegd_rows', rows)
  setbufvar(buffer, '&readonly', false) # `vim -R` sets it after reading, and would warn.
  setbufvar(buffer, '&modifiable', true)
  for line in range(1, len(rows))
    const row = rows[line - 1]
    if row != get(before, line - 1, [])
      setbufline(buffer, line, row[0])
      for [start, end, type] in row[1 :]
        if type != ''
          prop_add(line, start + 1, {bufnr: buffer, end_col: end + 1, type: type})
        endif
      endfor
    endif
  endfor
  silent deletebufline(buffer, len(rows) + 1, '$')
  setbufvar(buffer, '&modifiable', false)
  if get(pane, 'shades', [])->get(-1, {style: 'board'}).style != 'board'
    highlights.HideSigns() # No event tells of a :highlight that changes their shade.
  endif
enddef

# The Point under the mouse, or {} outside the text. Its `line` and `column` stop where text does.
export def MousePoint(): dict<number>
  const [mouse, view] = [getmousepos(), winsaveview()]
  const cell = mouse.wincol - 1 - getwininfo(win_getid())[0].textoff + view.leftcol
  const inside = mouse.winid == win_getid() && mouse.line > 0 && cell >= 0
  return inside ? {line: mouse.winrow + view.topline - 2, cell: cell} : {}
enddef

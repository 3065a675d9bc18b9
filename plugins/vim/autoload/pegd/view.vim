vim9script
# The game's buffer and window: `view/open` and `view/didDraw`.
import autoload './actions.vim'
import autoload './config.vim'
import autoload './daemon.vim'
import autoload './keys.vim' as keymap
import autoload './page.vim'
import autoload './pane.vim'

const NAME = 'pegd://game'
const [WIDTH, HEIGHT] = [78, 26] # Enough for the English board with its words beside it.

var buffer = -1
var drawing: dict<any> # The last one
var layout: dict<any> # What the daemon was last told

def Windows(): list<number>
  return win_findbuf(buffer) + win_findbuf(page.buffer)
enddef

def Layout(): dict<any>
  const windows = Windows()->mapnew((_, id) => getwininfo(id)[0])
  return {
    width: windows->mapnew((_, it) => max([it.width - it.textoff, 1]))->min() ?? WIDTH,
    height: windows->mapnew((_, it) => it.height)->min() ?? HEIGHT,
    encoding: 'utf-8',
    charset: config.Get('charset', &encoding == 'utf-8' ? 'unicode' : 'ascii'),
    ambiguousWidth: &ambiwidth == 'double' ? 2 : 1,
    keys: keymap.Bindings()->mapnew((_, it) => ({action: it.action, keys: it.keys})),
    footer: true,
    parts: false,
  }
enddef

# Starts the daemon unless it runs. A new one is given the last token, so it shows the same game.
export def Connect(): bool
  if !daemon.IsRunning()
    daemon.Start()
    actions.Load()
    layout = Layout()
    const resumed = extendnew(layout, empty(drawing) ? {} : {resume: drawing.resume})
    daemon.Request('view/open', daemon.Fits(resumed) ? resumed : layout, daemon.PATIENCE_MS)
  endif
  return daemon.IsRunning()
enddef

def Refit()
  const before = layout
  layout = Layout()
  if layout != before
    daemon.Request('view/open', layout)
  endif
  if layout.width != get(before, 'width')
    page.Redraw()
  endif
enddef

def PlaceCursor()
  const view = winsaveview()
  if view.topline > 1 || view.leftcol > 0 # It has every line drawn again.
    winrestview({topline: 1, leftcol: 0})
  endif
  for spot in get(drawing, 'holes', [])
    if spot.hole == drawing.cursor
      cursor(spot.line + 1, spot.start + 1)
      break
    endif
  endfor
  w:pegd_cursor = getpos('.')
enddef

def HasMoved(window: number): bool
  const position = getcurpos(window)[: 3]
  return position != getwinvar(window, 'pegd_cursor', position)
enddef

export def Draw(drawn: dict<any>)
  drawing = drawn
  if bufloaded(buffer)
    const following = win_findbuf(buffer)->filter((_, window) => !HasMoved(window))
    pane.Draw(buffer, drawing)
    for window in following
      win_execute(window, 'PlaceCursor()')
    endfor
  endif
  page.FollowStandings(get(drawing, 'standings', 0))
enddef

# The Point of the cursor ('.'), or of the other end of the Visual area ('v').
def PointOf(mark: string): dict<number>
  return {line: line(mark) - 1, cell: getline(mark)->strpart(0, col(mark) - 1)->strwidth()}
enddef

# `{selection: Selection}` in Visual mode, which it ends.
export def TakeSelection(): dict<any>
  var taken: dict<any>
  if mode() =~ "[vV\<C-V>]"
    var [start, end] = [PointOf('v'), PointOf('.')]
    if mode() == 'V'
      [start.cell, end.cell] = [0, &columns]
    endif
    taken.selection = {start: start, end: end, block: mode() != 'v'}
    execute "normal! \<Esc>"
  endif
  return taken
enddef

# `{at: Point}` if one of Vim's own motions has moved the cursor. It is then the daemon's again.
export def TakeCursor(): dict<any>
  if bufnr() != buffer || !HasMoved(win_getid())
    return {}
  endif
  const at = PointOf('.')
  PlaceCursor()
  return {at: at}
enddef

# Sets up the buffer whenever Vim reads it: at first, after :edit or :bdelete, and in a session.
export def Attach()
  buffer = bufnr()
  pane.Prepare('pegd#actions#Click')
  augroup pegd_view
    autocmd!
    autocmd WinResized,VimResized * Refit()
    autocmd OptionSet ambiwidth Refit()
    autocmd BufWinEnter <buffer> Refit() | PlaceCursor()
  augroup END
  if Connect() && !empty(drawing)
    pane.Draw(buffer, drawing)
  endif
  keymap.Attach()
  setlocal filetype=pegd
enddef

def IsBlankEditor(): bool
  return winnr('$') == 1 && bufname() == '' && &buftype == '' && !&modified
    && !getwinvar(0, '&winfixbuf', false)
enddef

# Goes to the game's window. It opens one if this tab has none, or if `mods` say where.
export def Open(mods = '')
  const here = Windows()->filter((_, window) => win_id2win(window) > 0)
  if mods =~ '\v<(aboveleft|belowright|botright|topleft|horizontal|vertical|\d*tab)>'
    execute mods 'split'
  elseif !empty(here)
    win_gotoid(index(here, win_getid()) >= 0 ? win_getid() : here[0])
  elseif !IsBlankEditor()
    const rows = min([HEIGHT, &lines * 2 / 3])
    execute 'botright' (&columns >= 2 * WIDTH ? $':{WIDTH}vsplit' : $':{rows}split')
  endif
  if bufnr() != buffer
    const show = bufloaded(buffer) ? $'buffer! {buffer}' : $'edit! {NAME}' # Despite 'winfixbuf'
    execute 'silent keepjumps' (bufnr() == page.buffer ? 'keepalt' : '') 'hide' show
    PlaceCursor()
  endif
enddef

# The last window cannot be closed, so it goes back to what it showed.
export def Close()
  for window in Windows()->filter((_, id) => win_id2win(id) > 0)
    const is_last = winnr('$') == 1 && tabpagenr('$') == 1
    win_execute(window, !is_last ? 'close' : buflisted(0) ? $'buffer! {bufnr(0)}' : 'enew!')
  endfor
enddef

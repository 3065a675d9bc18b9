vim9script
# A page with links, shown over the game in its window.
import autoload './actions.vim'
import autoload './daemon.vim'
import autoload './pane.vim'
import autoload './view.vim'

export var buffer = -1
var shown: dict<any>

# How many bytes a link is after (above 0) or before (below 0) the cursor's column.
def Offset(link: dict<any>): number
  return max([link.start + 1 - col('.'), 0]) + min([link.end - col('.'), 0])
enddef

# Follows the link of a line that is nearest to the cursor, which a click has moved too.
def Follow(line: number)
  var links: list<dict<any>> = shown.links->copy()->filter((_, it) => it.line == line)
  for link in links->sort((a, b) => abs(Offset(a)) - abs(Offset(b)))[: 0]
    if has_key(link, 'Instead')
      link.Instead()
    else
      view.Open()
      actions.Run(link.run)
    endif
  endfor
enddef

export def Click()
  Follow(pane.MousePoint()->get('line', -1))
enddef

def GoTo(link: dict<any>)
  cursor(get(link, 'line') + 1, get(link, 'start') + 1)
enddef

def NextLink(step: number)
  var links: list<dict<any>> = step > 0 ? shown.links : reverse(copy(shown.links))
  const ahead = links->copy()->filter((_, it) => ((it.line + 1 - line('.')) ?? Offset(it)) * step > 0)
  GoTo(get(ahead + links, 0, {}))
enddef

def Open()
  view.Open()
  silent keepalt hide edit! pegd://page
  buffer = bufnr()
  pane.Prepare('pegd#page#Click')
  setlocal bufhidden=wipe cursorline filetype=pegd-page
  nnoremap <buffer><nowait> q <Cmd>call pegd#view#Open()<CR>
  nnoremap <buffer><nowait> <Esc> <Cmd>call pegd#view#Open()<CR>
  nnoremap <buffer><nowait> <CR> <ScriptCmd>Follow(line('.') - 1)<CR>
  nnoremap <buffer><nowait> <Tab> <ScriptCmd>NextLink(1)<CR>
  nnoremap <buffer><nowait> <S-Tab> <ScriptCmd>NextLink(-1)<CR>
enddef

export def Show(page: dict<any>, keeps_place = false)
  const is_same = has_key(page, 'run') && page.run == get(shown, 'run', {})
  const is_redrawn = bufloaded(buffer) && (keeps_place || is_same)
  shown = page
  if is_redrawn
    pane.Draw(buffer, page)
    return
  endif
  # A slow page must not take the keys of someone who is typing elsewhere by now.
  const typing_in = mode() == 'n' ? 0 : win_getid()
  Open()
  pane.Draw(buffer, page)
  const current = page.links->copy()->filter((_, it) => !!get(it, 'current'))
  GoTo(get(current + page.links->copy()->filter((_, it) => it.line < winheight(0)), 0, {}))
  win_gotoid(typing_in)
enddef

# Has the open page drawn again where it is, so that the reader keeps their place.
export def Redraw()
  if !bufloaded(buffer) || !has_key(shown, 'run')
    return
  endif
  const run = shown.run
  daemon.Request('action/run', run, 0, (result) => {
    for effect in result.effects
      if effect.kind == 'page' && bufloaded(buffer) && get(shown, 'run', {}) == run
        Show(effect)
      endif
    endfor
  })
enddef

# Keeps a page of results up to date with the latest drawing's `standings`.
export def FollowStandings(standings: number)
  if get(shown, 'standings', standings) != standings
    shown.standings = standings # So that it is asked for only once
    Redraw()
  endif
enddef

vim9script
# Messages and progress. Neither may bring up the hit-enter prompt, which would swallow a key.

const SHOW_AFTER_MS = 150 # Most searches end sooner, and would only flicker.

var popup = 0
var searches: dict<dict<any>> # By token

export def Show(text: string, highlight = 'Normal')
  popup_close(popup)
  if strdisplaywidth(strtrans(text)) > v:echospace
    const corner = {pos: 'botleft', line: &lines, col: 1, minwidth: &columns}
    popup = popup_create(split(text, "\n"), extend({highlight: highlight, moved: 'any'}, corner))
    setwinvar(popup, '&linebreak', true)
    return
  endif
  redraw
  execute 'echohl' highlight
  echomsg text
  echohl None
enddef

export def Warn(text: string)
  Show(text, 'WarningMsg')
enddef

export def Progress(token: string, value: dict<any>)
  if value.kind == 'begin'
    const id = popup_create(value.title, {pos: 'botright', line: &lines, col: &columns, hidden: 1})
    searches[token] = {popup: id, title: value.title}
    timer_start(SHOW_AFTER_MS, (_) => popup_show(id))
  elseif value.kind == 'end'
    popup_close(remove(searches, token).popup)
  else
    popup_settext(searches[token].popup, $'{searches[token].title} {value.percentage}%')
  endif
enddef

export def EndProgress()
  for token in keys(searches)
    Progress(token, {kind: 'end'})
  endfor
enddef

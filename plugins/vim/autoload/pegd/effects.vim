vim9script
# The things that an action can ask of the editor.
import autoload './actions.vim'
import autoload './notice.vim'
import autoload './page.vim'

def Message(effect: dict<any>, action: dict<any>)
  const has_example = has_key(effect, 'example') && has_key(action, 'name')
  const example = has_example ? $' (:Pegd {action.name} {effect.example})' : ''
  notice.Show(effect.text .. example, effect.level == 'info' ? 'Normal' : 'WarningMsg')
enddef

def Ask(effect: dict<any>)
  # Vim types the value in. In Latin-1, these bytes of a UTF-8 character would start a special key.
  const value = get(effect, 'value', '')
    ->substitute('[\x80\x9b]', (match) => $"\<C-V>{char2nr(match[0])}", 'g')
  # Unlike input(), this tells <Esc> from an empty answer.
  const answer = inputdialog($'{effect.prompt}: ', value, "\<Esc>")
  echo "\r"
  redraw
  if answer != "\<Esc>"
    actions.Answer({id: effect.then, argument: answer})
  endif
enddef

# A picker is a page with a link on each line, so `/` and every motion work in it.
# Where several can be chosen, `ticked` has the arguments of those that are.
def Choose(effect: dict<any>, ticked: list<string> = [], is_redrawn = false)
  var list: dict<any> = {lines: [], spans: [], links: []}
  def Add(text: string, style: string, detail = '')
    const [line, end] = [len(list.lines), strlen(text)]
    list.lines->add(text .. detail)
    list.spans->add({line: line, start: 0, end: end, style: style})
    list.spans->add({line: line, start: end, end: end + strlen(detail), style: 'muted'})
  enddef
  Add($' {effect.title}', 'title')
  def Link(argument: string, more: dict<any>)
    list.links->add(more->extend({line: len(list.lines) - 1, start: 3, end: strlen(list.lines[-1]),
      run: {id: effect.then, argument: argument}}))
  enddef
  const takes_several = has_key(effect, 'confirm')
  if takes_several
    Add($'   {effect.confirm}', 'link')
    Link(join(ticked), {})
  endif
  var group = ''
  for item in effect.items
    if get(item, 'group', '') != group
      group = get(item, 'group', '')
      Add($' {group}', 'heading')
    endif
    const box = index(ticked, item.argument) < 0 ? '   [ ]' : '   [x]'
    const tick = takes_several ? box : get(item, 'checked', false) ? ' *' : '  '
    Add($'{tick} {item.label}', '', has_key(item, 'detail') ? $'  {item.detail}' : '')
    var more: dict<any> = {current: get(item, 'current')}
    if takes_several
      more.Instead = function(Tick, [effect, ticked, item.argument])
    endif
    Link(item.argument, more)
  endfor
  page.Show(list, is_redrawn)
enddef

def Tick(effect: dict<any>, ticked: list<string>, argument: string)
  const others = ticked->copy()->filter((_, it) => it != argument)
  Choose(effect, others == ticked ? others + [argument] : others, true)
enddef

def Document(effect: dict<any>)
  new
  setlocal modifiable noreadonly # Even under `vim -M` or `-R`
  setline(1, split(effect.text, "\n"))
  # An earlier one may have the name. :write will not replace a file that has it.
  execute 'silent! file' fnameescape(effect.name)
  &l:filetype = fnamemodify(effect.name, ':e')
enddef

# A kind that is not known is ignored.
export def Apply(effect: dict<any>, action: dict<any>)
  if effect.kind == 'message'
    Message(effect, action)
  elseif effect.kind == 'ask'
    Ask(effect)
  elseif effect.kind == 'choose'
    Choose(effect)
  elseif effect.kind == 'copy'
    setreg('"', effect.text)
    silent! setreg('+', effect.text) # Not every Vim has a clipboard.
  elseif effect.kind == 'document'
    Document(effect)
  elseif effect.kind == 'folder'
    execute 'split' fnameescape(effect.path)
  elseif effect.kind == 'page'
    page.Show(effect)
  endif
enddef

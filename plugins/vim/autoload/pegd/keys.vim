vim9script
# The keys of the game's buffer: the daemon's defaults, as g:pegd.keys changes them.
import autoload './actions.vim'
import autoload './command.vim'
import autoload './config.vim'
import autoload './view.vim'

var mapped: list<dict<any>>

# The same for every way to spell a key, such as <c-r> and <C-R>.
def Canonical(key: string): string
  return key->substitute(' ', '<Space>', 'g')->substitute('<.\{-}>', '\L&', 'g')
enddef

# Bindings for `view/open`, each with the `line` that would follow :Pegd.
export def Bindings(): list<dict<any>>
  const setting = config.Get('keys', {})
  if type(setting) == v:t_bool && !setting
    return []
  endif
  const own: dict<any> = type(setting) == v:t_dict ? setting : {}
  const leaders = [get(g:, 'mapleader', '\'), get(g:, 'maplocalleader', '\')]
  const taken = (keys(own) + leaders)->map((_, key) => Canonical(key))
  var bindings: list<dict<any>>
  for action in actions.Named() + [{id: 'close', name: 'close', keys: {vim: ['q']}}]
    var kept = action.keys.vim->copy()->filter((_, key) => index(taken, Canonical(key)) < 0)
    bindings->add({action: action.id, line: action.name, keys: kept})
  endfor
  for [key, line] in items(own)->sort()->filter((_, it) => type(it[1]) == v:t_string)
    if indexof(bindings, (_, it) => it.line == line) < 0
      bindings->add({action: line, line: line, keys: []})
    endif
    bindings[indexof(bindings, (_, it) => it.line == line)].keys->insert(key)
  endfor
  return bindings->filter((_, it) => !empty(it.keys))
enddef

export def Press(index: number)
  const count = v:count1
  command.Execute(mapped[index].line, view.TakeSelection()->extend({count: count}))
enddef

export def Attach()
  mapped = Bindings()
  for index in range(len(mapped))
    # Not <ScriptCmd>, which a session cannot restore.
    const run = $'<Cmd>call pegd#keys#Press({index})<CR>'
    const action = actions.Find('name', mapped[index].line->matchstr('\S*'))
    for key in mapped[index].keys
      for mode in get(action, 'takesSelection', false) ? ['n', 'x'] : ['n']
        execute $'{mode}noremap <buffer><nowait>' escape(key, '|')->substitute(' ', '<Space>', 'g') run
      endfor
    endfor
  endfor
enddef

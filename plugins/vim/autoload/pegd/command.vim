vim9script
# `:Pegd [action] [argument]`, and its completion. A key runs such a line too.
import autoload './actions.vim'
import autoload './daemon.vim'
import autoload './notice.vim'
import autoload './view.vim'

# `given` may have the command's `mods` and `range`, or a key's `count` and `selection`.
export def Execute(line: string, given: dict<any>)
  var [name, argument] = matchlist(line, '\v^\s*(\S*)\s*(.{-})\s*$')[1 : 2]
  if name == 'close'
    view.Close()
    return
  elseif !view.Connect()
    return
  elseif name == '' || name == 'open'
    view.Open(get(given, 'mods', ''))
    return
  endif
  const action = actions.Find('name', name)
  if empty(action)
    notice.Warn($'There is no :Pegd {name}. See :help :Pegd.')
    return
  endif
  if argument == '' && get(action, 'argument', {})->get('isFile', false)
    argument = call('getline', get(given, 'range', [1, '$']))->join("\n")
  endif
  if !get(action, 'anywhere', false)
    view.Open(get(given, 'mods', ''))
  endif
  var call: dict<any> = given->copy()->filter((field, _) => field == 'count' || field == 'selection')
  actions.Run(call->extend({id: action.id, argument: argument, folder: getcwd()}))
enddef

export def Complete(_: string, line: string, column: number): string
  const name = strpart(line, 0, column)->matchstr('\vP%[egd]\s+\zs\S+\ze\s')
  var choices: list<string>
  if view.Connect() && name == ''
    choices = sort(actions.Named()->mapnew((_, action) => action.name) + ['open', 'close'])
  elseif name != '' && !empty(actions.Find('name', name))
    const id = actions.Find('name', name).id
    daemon.Request('action/complete', {id: id}, daemon.PATIENCE_MS, (result) => {
      choices = result.arguments
    })
  endif
  return join(choices, "\n")
enddef

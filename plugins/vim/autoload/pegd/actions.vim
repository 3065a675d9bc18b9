vim9script
# The daemon's table of actions, and running one: `action/list` and `action/run`.
import autoload './daemon.vim'
import autoload './effects.vim'
import autoload './pane.vim'
import autoload './view.vim'

const HOLD_KEYS_MS = 1000 # Only a long search takes more, and play goes on during that.

var table: list<dict<any>>
var runs = 0

export def Load()
  daemon.Request('action/list', {}, daemon.PATIENCE_MS, (result) => {
    table = result.actions
  })
enddef

export def Named(): list<dict<any>>
  return table->copy()->filter((_, action) => has_key(action, 'name'))
enddef

export def Find(field: string, value: string): dict<any>
  for action in table
    if get(action, field, '') == value
      return action
    endif
  endfor
  return {}
enddef

export def Run(call: dict<any>, OnLost: func = null_function)
  if !view.Connect()
    return
  endif
  runs += 1
  const action = Find('id', call.id)
  const params = view.TakeCursor()->extend(call)->extend({workDoneToken: $'vim-{runs}'})
  # The next keys may be meant for a prompt or a page that is yet to open.
  const wait_ms = get(action, 'takesKeys', false) ? HOLD_KEYS_MS : 0
  daemon.Request('action/run', params, wait_ms, (result) => {
    for effect in result.effects
      effects.Apply(effect, action)
    endfor
  }, OnLost)
enddef

# Sends what was typed into a prompt. If the daemon dies with it, the next one gets it.
export def Answer(call: dict<any>)
  Run(call, () => Run(call))
enddef

export def Click()
  const at = pane.MousePoint()
  if !empty(at) && view.Connect()
    Run({id: Find('gesture', 'click').id, at: at})
  endif
enddef

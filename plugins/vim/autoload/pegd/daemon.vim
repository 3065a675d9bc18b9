vim9script
# The daemon's process, and the requests that it has yet to answer.
import autoload './config.vim'
import autoload './notice.vim'
import autoload './view.vim'
import autoload './wire.vim'

const PLUGIN = expand('<sfile>:p')->resolve()->fnamemodify(':h:h:h')->tr('\', '/')
const PROGRAM = has('win32') ? 'pegd.exe' : 'pegd'
const BUILD = has('win32') ? 'build-windows' : 'build'
const MAX_MESSAGE_BYTES = 1024 * 1024 - 100 # Less room for the envelope.
const MAX_RESTARTS_A_MINUTE = 3
export const PATIENCE_MS = 10'000

var job: job
var deaths: list<number>
var last_logged = ''
var requests = 0
var done = '' # The token of the last action that turned out to want no keys
var waiting: dict<dict<func>> # Each request's OnReply and OnLost, by its id

# Where a program may be. exepath() alone would take a bare name from the current folder, which may
# be a stranger's: on Windows always, and elsewhere through a relative or empty entry of PATH.
def Places(program: string): list<string>
  const folders = split($PATH, has('win32') ? ';' : ':')->map((_, it) => trim(it, '"'))
  return program =~ '[/\\]' ? [program]
    : folders->copy()->filter((_, it) => isabsolutepath(it))->map((_, it) => $'{it}/{program}')
enddef

def Find(): list<string>
  const setting = flattennew([config.Get('cmd', [])])
  const usual = [
    PLUGIN->substitute('/plugins/vim$', $'/{BUILD}/{PROGRAM}', ''),
    PROGRAM,
    PLUGIN->substitute('/share/vim/vimfiles/pack/pegd/start/pegd$', $'/bin/{PROGRAM}', ''),
  ]
  for program in empty(setting) ? usual : [setting[0]->substitute('^\~[/\\]', (_) => $HOME .. '/', '')]
    for place in Places(program)->filter((_, it) => executable(it) == 1)
      return [exepath(place)] + setting[1 :]
    endfor
  endfor
  notice.Warn(empty(setting)
    ? 'The daemon was not found. Run scripts/build, or see :help pegd-install.'
    : $'g:pegd.cmd names {setting[0]}, which is not a program.')
  return []
enddef

def OnMessage(message: dict<any>)
  const method = get(message, 'method', '')
  if method == 'view/didDraw'
    done = get(message.params, 'done', done)
    view.Draw(message.params)
  elseif method == '$/progress'
    notice.Progress(message.params.token, message.params.value)
  elseif method == 'window/showMessage'
    notice.Warn(message.params.message)
  elseif method == '' && has_key(waiting, string(message.id))
    const OnReply = remove(waiting, string(message.id)).OnReply
    OnReply(message)
  elseif has_key(message, 'error') # A request that could not be read, so the reply has no id.
    notice.Warn(message.error.message)
  endif
enddef

def OnOutput(from: channel, bytes: string)
  if ch_getjob(from) == job # A dead daemon's last bytes are no part of its successor's messages.
    wire.Receive(bytes, OnMessage)
  endif
enddef

def OnExit(_: job, status: number)
  notice.EndProgress()
  deaths = filter(deaths, (_, time) => localtime() - time < 60) + [localtime()]
  if len(deaths) > MAX_RESTARTS_A_MINUTE
    notice.Warn($'The daemon keeps stopping ({last_logged ?? $"status {status}"}).')
  else
    timer_start(0, (_) => view.Connect())
  endif
  const lost = values(waiting)->filter((_, it) => it.OnLost != null_function)
  waiting = {}
  timer_start(0, (_) => {
    for request in lost
      request.OnLost()
    endfor
  })
enddef

export def IsRunning(): bool
  return job_status(job) == 'run'
enddef

export def Start()
  if !wire.KeepsText()
    notice.Warn($'pegd would damage text in {&encoding}. Put "set encoding=utf-8" in your vimrc.')
    return
  endif
  const command = Find()
  if empty(command)
    return
  endif
  last_logged = ''
  wire.Reset()
  # No signal when Vim exits: the daemon reads the last keys, saves, and ends with its input.
  job = job_start(command, {mode: 'raw', noblock: true, stoponexit: '', exit_cb: OnExit,
    out_cb: OnOutput, err_mode: 'nl', err_cb: (_, line) => {
      last_logged = line
    }})
  const locale = config.Get('locale', '')
  Request('initialize', extend({processId: getpid()}, locale == '' ? {} : {locale: locale}))
enddef

export def Fits(params: dict<any>): bool
  return strlen(wire.Encode(params)) <= MAX_MESSAGE_BYTES
enddef

# Sends at once. Keys typed ahead are held for `wait_ms` at most, until the request is done.
# `OnLost` is called if the daemon stops before it answers.
export def Request(method: string, params: dict<any>, wait_ms = 0, OnResult: func = null_function,
    OnLost: func = null_function)
  if !Fits(params)
    notice.Warn('That is too long: the daemon takes at most 1 MiB.')
    return
  endif
  var answered = false
  def OnReply(reply: dict<any>)
    answered = true
    if has_key(reply, 'error')
      notice.Warn(reply.error.message)
    elseif OnResult != null_function
      OnResult(reply.result)
    endif
  enddef
  requests += 1
  waiting[requests] = {OnReply: OnReply, OnLost: OnLost}
  try
    ch_sendraw(job, wire.Frame({id: requests, method: method, params: params}))
  catch /E630:\|E631:\|E906:\|E916:/ # It is not running, which Find or OnExit reports.
    return
  endtry
  const start = reltime()
  while !answered && done != get(params, 'workDoneToken', '-') && IsRunning()
      && reltimefloat(reltime(start)) * 1000 < wait_ms
    sleep 1m
  endwhile
enddef

vim9script
# The settings in g:pegd.
import autoload './notice.vim'

const TYPES = {
  cmd: [v:t_string, v:t_list],
  charset: [v:t_string],
  locale: [v:t_string],
  keys: [v:t_dict, v:t_bool],
}

# A setting of the wrong type is reported, and its default is used. The daemon checks the values.
export def Get(name: string, default: any): any
  const value = get(g:, 'pegd', {})->get(name, default)
  if index(TYPES[name], type(value)) >= 0
    return value
  endif
  notice.Warn($'g:pegd.{name} cannot be {string(value)}. See :help g:pegd.')
  return default
enddef

" Colours for puzzle text.
if exists('b:current_syntax')
  finish
endif
let b:current_syntax = 'peg'

syntax match pegPeg /o/
syntax match pegEmpty /[.-]/
syntax match pegTarget /[*@]/
syntax match pegComment /^\s*#\%(\s.*\)\=$/ contains=@Spell
syntax match pegHeader /^\s*\%(current \|jump \)\=\a\+:.*/ contains=pegHeaderName
syntax match pegHeaderName /^\s*\%(current \|jump \)\=\a\+:/ contained

highlight default link pegPeg Identifier
highlight default link pegEmpty Comment
highlight default link pegTarget PreProc
highlight default link pegComment Comment
highlight default link pegHeaderName Keyword

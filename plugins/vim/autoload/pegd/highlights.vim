vim9script
# Highlight groups. Each is a default link, so that any colour scheme suits the game and the user's
# own definitions win.
import autoload './shades.vim'

const STYLES_BY_LINK = {
  Title: ['title', 'heading'],
  Comment: ['muted', 'label', 'empty', 'lastFrom', 'rule', 'track'],
  Identifier: ['peg'],
  PreProc: ['target', 'targetPeg', 'mark', 'aided'],
  Search: ['selected'],
  MoreMsg: ['landing', 'safe', 'hint', 'arrow', 'won', 'bar'],
  WarningMsg: ['unsafe', 'lost', 'warning'],
  Special: ['lastTo', 'key', 'weight'],
  Statement: ['prompt'],
  Underlined: ['link'],
}

# The text property for each style of span and of shade. It has the name of its group.
export var spans: dict<string>
export var backgrounds: dict<string>

# Returns the group's name, such as PegdTargetPeg for targetPeg.
def Define(name: string, link: string, priority: number): string
  const group = 'Pegd' .. toupper(name[0]) .. name[1 :]
  execute 'highlight default link' group (link ?? group .. 'Auto')
  prop_type_add(group, {highlight: group, priority: priority})
  return group
enddef

for [link, styles] in items(STYLES_BY_LINK)
  for style in styles
    spans[style] = Define(style, link, 0)
  endfor
endfor
backgrounds.board = Define('board', '', -3)
for style in keys(shades.TINTS)
  backgrounds[style] = Define(style, '', -1)
  spans[style] = Define(style .. 'Sign', '', 0)
endfor

# The signs stand in for shades. They get the colour of theirs, so they show only where it cannot.
export def HideSigns()
  for style in keys(shades.TINTS)
    const shade = synIDtrans(hlID(backgrounds[style]))
    for mode in ['cterm', 'gui']
      const colour = synIDattr(shade, 'bg', mode) ?? 'NONE'
      execute $"highlight {spans[style]}Auto {mode}fg='{colour}' {mode}bg='{colour}'"
    endfor
  endfor
enddef

def Refresh()
  for [style, arguments] in items(shades.Backgrounds())
    execute $'highlight {backgrounds[style]}Auto {arguments}'
  endfor
  HideSigns()
enddef

Refresh()
augroup pegd_highlights
  autocmd!
  # Later, when the user's own autocommands have had their say.
  autocmd ColorScheme * timer_start(0, (_) => Refresh())
  autocmd OptionSet background,termguicolors,t_Co timer_start(0, (_) => Refresh())
augroup END

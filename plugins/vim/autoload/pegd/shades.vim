vim9script
# Works out the backgrounds of the board, of a purge and of notes from the colour scheme's own.

const LEVELS = [0, 95, 135, 175, 215, 255] # Of the colour cube of a terminal with 256

# Fixed hues, since a scheme's own may be too alike, each with its percentage of the mix. The
# colour-blind can tell a purge's two apart.
export const TINTS: dict<list<any>> = {
  block: [[60, 140, 255], 35],
  catalyst: [[255, 160, 40], 30],
  red: [[255, 40, 40], 45],
  yellow: [[255, 225, 0], 45],
  green: [[20, 200, 70], 45],
  blue: [[30, 80, 255], 55],
}

# A terminal's colour as red, green and blue. Those below 16 differ from one to the next.
def OfTerminal(number: number): list<number>
  const cube = number - 16
  return number >= 232 ? repeat([8 + 10 * (number - 232)], 3)
    : [LEVELS[cube / 36], LEVELS[cube / 6 % 6], LEVELS[cube % 6]]
enddef

def OfNormal(what: string, mode: string): list<number>
  const value = synIDattr(synIDtrans(hlID('Normal')), what .. '#', mode)
  if value =~ '^#\x\{6}$'
    return [1, 3, 5]->map((_, at) => str2nr(value[at : at + 1], 16))
  endif
  const usual = (what == 'bg') == (&background == 'dark') ? 234 : 231
  return OfTerminal(str2nr(value) >= 16 ? str2nr(value) : usual)
enddef

def Mix(base: list<number>, tint: list<number>, percent: number): list<number>
  return base->mapnew((i, level) => level + (tint[i] - level) * percent / 100)
enddef

# The terminal's colour that is most like one, and yet is not the page's.
def Nearest(colour: list<number>, page: list<number>, may_be_grey: bool): number
  var [best, least] = [16, v:numbermax]
  for number in range(16, 255)
    const it = OfTerminal(number)
    const [red, green, blue] = [it[0] - colour[0], it[1] - colour[1], it[2] - colour[2]]
    const distance = red * red + green * green + blue * blue
    if distance < least && it != page && (may_be_grey || min(it) != max(it))
      [best, least] = [number, distance]
    endif
  endfor
  return best
enddef

def Blend(mode: string): dict<list<number>>
  const board = Mix(OfNormal('bg', mode), OfNormal('fg', mode), 12)
  return TINTS->mapnew((_, tint) => Mix(board, tint[0], tint[1]))->extend({board: board})
enddef

# Arguments for :highlight, by the style of shade.
export def Backgrounds(): dict<string>
  const [cterm, page] = [Blend('cterm'), OfNormal('bg', 'cterm')]
  var backgrounds: dict<string>
  for [style, gui] in items(Blend('gui'))
    const number = str2nr(&t_Co) < 256 ? 'NONE'
      : string(Nearest(cterm[style], page, style == 'board'))
    backgrounds[style] = printf('ctermbg=%s guibg=#%02x%02x%02x', number, gui[0], gui[1], gui[2])
  endfor
  return backgrounds
enddef

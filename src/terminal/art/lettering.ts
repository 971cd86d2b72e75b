import { type Bitmap, bitmapOf } from '../drawing/pixels.ts'
import type { Colour } from '../drawing/style.ts'

const CHARACTERS = "HCJ-ADEGILMNOPRSTUVWY0123456789!' "
const SHAPES = [
  '#.# .## ..# .. .#. ##. ### .## ### #.. #...# #..# .#. ##. ##. .## ### #.# #.# #...# #.# ### .#. ##. ##. #.# ### .## ### ### ### # # .',
  '#.# #.. ..# .. #.# #.# #.. #.. .#. #.. ##.## ##.# #.# #.# #.# #.. .#. #.# #.# #...# #.# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # # .',
  '### #.. ..# ## ### #.# ##. #.# .#. #.. #.#.# #.## #.# ##. ##. .#. .#. #.# #.# #.#.# .#. #.# .#. .#. .#. ### ##. ### .#. ### ### # . .',
  '#.# #.. #.# .. #.# #.# #.. #.# .#. #.. #...# #..# #.# #.. #.# ..# .#. #.# #.# ##.## .#. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# . . .',
  '#.# .## .#. .. #.# ##. ### .## ### ### #...# #..# .#. #.. #.# ##. .#. ### .#. #...# .#. ### ### ### ##. ..# ##. ### .#. ### ##. # . .',
].map((row) => row.split(' '))

/** A text in letters five pixels high, or nothing if one of them has no shape. */
export function letteringOf(text: string, colour: Colour): Bitmap | undefined {
  const letters = Array.from(text, (character) => CHARACTERS.indexOf(character))
  if (letters.includes(-1)) return undefined
  const rows = SHAPES.map((shapes) => letters.map((letter) => shapes[letter]).join('.'))
  return bitmapOf(rows, { '#': colour })
}

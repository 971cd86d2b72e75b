import type { TextLine } from '../drawing/grid.ts'
import { solid, TEXT } from '../drawing/style.ts'

/** A part for each, with the chosen one lit. */
export function choiceParts(choices: readonly string[], chosen: string | undefined): TextLine[] {
  return choices.map((choice) => [[choice, choice === chosen ? solid('cyan') : TEXT]])
}

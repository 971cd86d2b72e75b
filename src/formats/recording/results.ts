import type { Point } from '../../core/direction.ts'
import type { Events } from '../../core/events.ts'
import { STARTING_LIVES } from '../../games/screen/game.ts'
import { makePoint, Scanner } from './scanner.ts'

/** An entry of a `.results` file: a hit, a win or a loss, and the rules' `t` at which it came. */
export type Happening = { readonly t: number } & (
  | { readonly kind: 'C'; readonly at: Point }
  | { readonly kind: 'W' | 'L' }
)

export function parseResults(text: string, file: string): Happening[] {
  const scanner = new Scanner(text, file)
  const results: Happening[] = []
  for (;;) {
    const t = scanner.number('the tick of a hit, a win or a loss')
    const canBeHit = results.length < STARTING_LIVES
    const kind = canBeHit ? scanner.oneOf('CWL', 'C, W or L') : scanner.oneOf('WL', 'W or L, as no life is left')
    if (kind === 'C') results.push({ t, kind, at: scanner.point() })
    else if (scanner.peek() === '') return [...results, { t, kind: kind === 'W' ? 'W' : 'L' }]
    else throw scanner.refuse(`nothing after the ${kind}`)
  }
}

export function makeHappening(happening: Happening): string {
  return `${happening.t}${happening.kind}${happening.kind === 'C' ? makePoint(happening.at) : ''}`
}

export function makeResults(results: readonly Happening[]): string {
  return results.map(makeHappening).join('')
}

/** What the events of a step that began at `t` add to the results. */
export function happeningsOf(events: Events, t: number): Happening[] {
  return events.flatMap((event): Happening[] => {
    if (event.type === 'death') return [{ t, kind: 'C', at: { x: event.x, y: event.y } }]
    if (event.type === 'level-cleared') return [{ t: t + 1, kind: 'W' }]
    return event.type === 'lost' ? [{ t: t + 1, kind: 'L' }] : []
  })
}

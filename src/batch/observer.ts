import { directionOf, NONE } from '../core/direction.ts'
import type { Exits } from '../core/exits.ts'
import type { Game } from '../core/game.ts'
import { FIRST_SEAT } from '../core/seats.ts'
import { definitionOf } from '../games/catalogue.ts'
import type { Setup } from '../games/definition.ts'
import { PlaneCanvas } from './canvas.ts'
import { refusal } from './checks.ts'
import { ANYTHING, type Painter, PicturePainter } from './painter.ts'
import { PixelCanvas } from './pixel-canvas.ts'
import { checkedSize, leastSizeFor, type Size, sizesOf, statusLengthOf } from './size.ts'
import { StateFormat, StatePainter } from './state-painter.ts'
import { type Format, type Observations, Strokes } from './strokes.ts'

const KINDS = ['planes', 'pixels', 'state'] as const

export interface ObserverOptions {
  /** What an agent is shown. The default is the planes. */
  readonly observation?: (typeof KINDS)[number]
  /** The rows and columns of tiles that it has room for. By default it just holds every level. */
  readonly size?: Size
}

/** Makes one kind of observation of some setups' games. */
export class Observer {
  readonly size: Size
  readonly format: Format
  readonly painterOf: (strokes: Strokes) => Painter

  constructor(setups: readonly Setup[], { observation = 'planes', size: given }: ObserverOptions) {
    if (!KINDS.includes(observation)) throw refusal('observation', `one of ${KINDS.join(', ')}`, observation)
    const definition = definitionOf(setups[0].game)
    const { least, usual } = sizesOf(setups)
    const size = checkedSize(given ?? usual, least)
    this.size = size
    if (observation === 'state') {
      const format = new StateFormat(setups, size, given !== undefined)
      this.format = format
      this.painterOf = (strokes) => new StatePainter(format, strokes)
    } else {
      const Canvas = observation === 'pixels' ? PixelCanvas : PlaneCanvas
      this.format = Canvas.formatOf(size, statusLengthOf(definition.id))
      this.painterOf = (strokes) => new PicturePainter(definition, size, strokes.count, new Canvas(size, strokes))
    }
  }

  /** Of a game as this seat sees it. */
  observe(game: Game, seat: number): Observations {
    const strokes = new Strokes(this.format, 1)
    this.painterOf(strokes).draw(0, game, ANYTHING, { seat })
    return strokes.paint()
  }
}

/**
 * One game's planes, as a batch of that size would show them. The default size is that of the level in play. `agent` is
 * a team's agent, or a ghost's index plus one.
 */
export function planesOf(game: Game, given?: Size, agent = FIRST_SEAT): Uint8Array {
  const definition = definitionOf(game.view().game)
  const least = leastSizeFor(definition.id, [game])
  const size = checkedSize(given ?? least, least)
  const strokes = new Strokes(PlaneCanvas.formatOf(size), 1)
  new PicturePainter(definition, size, 1, new PlaneCanvas(size, strokes)).draw(0, game, ANYTHING, { seat: agent })
  return strokes.paint() as Uint8Array
}

/** The moves that are open to a seat, in a game as it sees it. Staying always is, and leaves a ghost to its own choice. */
export function openMovesOf(game: Game, seat: number): Exits {
  const stay = 1 << NONE
  if (seat === FIRST_SEAT || !game.choiceOf) return game.board.exits[game.pacmanTile] | stay
  return (game.choiceOf(seat - 1)?.exits ?? []).reduce((exits, move) => exits | (1 << directionOf(move)), stay)
}

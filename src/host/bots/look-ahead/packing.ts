// Writes positions as cells of 16 bits. docs/reference/protocol.md has the layout, and python/pacgum/_packed.py reads it.
import { directionOf } from '../../../core/direction.ts'
import type { Game } from '../../../core/game.ts'
import type { ActorView, AgentView, GhostView, View } from '../../../core/view.ts'
import { areSameAgents, areSameGhosts, areSameRows, Parts } from './parts.ts'
import { choicesIn, type Mover, type Played } from './steps.ts'

export const PACKING_VERSION = 1
export const DETAILS = ['view', 'key', 'odds'] as const
export type Detail = (typeof DETAILS)[number]

/** A cell below this is that number, and the rest count into the reply's values. The first three need no listing. */
const NULL = 256
const FALSE = 257
const TRUE = 258
const FIRST_LISTED = 259

const NOTHING: readonly never[] = []
const CHILDREN = 5
/** It leaves room for a position with the most ghosts. */
const FULL = 50_000
/** One reply is packed at a time. */
const cells = new Uint16Array(2 ** 16)

/** What is the same for all of a game's positions. */
export interface Cast {
  /** How many agents move one at a time, if any do. */
  readonly agents: number
  readonly hasSteeredGhosts: boolean
}

export class Packer {
  private readonly cast: Cast
  private readonly wantsView: boolean
  private readonly wantsKey: boolean
  private readonly wantsOdds: boolean
  private readonly codes = new Map<number | string, number>()
  private readonly values: (number | string)[] = []
  private readonly drawings = new Parts(areSameRows)
  /** For each place in a view's list. */
  private readonly ghosts: Parts<GhostView>[] = []
  private readonly agents: Parts<AgentView>[] = []
  private end = 0

  constructor(cast: Cast, details: readonly Detail[]) {
    this.cast = cast
    this.wantsView = details.includes('view')
    this.wantsKey = details.includes('key')
    this.wantsOdds = details.includes('odds')
  }

  get isFull(): boolean {
    return this.end > FULL
  }

  /** `by` makes the steps to its children. Returns where it starts. */
  add({ game, events }: Played, by: Mover, parent: number, needsKey = false): number {
    const start = this.end
    for (let child = 0; child < CHILDREN; child++) cells[this.end++] = 0
    cells[this.end++] = parent
    this.put(by)
    this.putFacts(game)
    this.put(events.length === 0 ? null : JSON.stringify(events))
    this.put(this.cast.hasSteeredGhosts ? JSON.stringify(choicesIn(game)) : null)
    this.put(this.wantsOdds && typeof by === 'number' && by > 0 ? JSON.stringify(game.ghostOdds(by)) : null)
    cells[this.end++] = this.wantsKey || needsKey ? this.list(game.key()) : NULL
    for (let agent = 0; agent < this.cast.agents; agent++) {
      let bits = 0
      for (const move of game.legalMoves(agent)) bits |= 1 << directionOf(move)
      cells[this.end++] = bits
    }
    if (this.wantsView) this.putView(game.view())
    return start
  }

  link(parent: number, direction: number, child: number): void {
    cells[parent + direction] = child
  }

  finish(): object {
    const text = Buffer.from(cells.buffer, 0, 2 * this.end).toString('base64')
    return { agents: this.cast.agents, values: this.values, cells: text }
  }

  private put(value: number | string | boolean | null): void {
    let code: number
    if (typeof value === 'number' && (value & (NULL - 1)) === value) code = value
    else if (value === null) code = NULL
    else if (typeof value === 'boolean') code = value ? TRUE : FALSE
    else code = this.codeOf(value)
    cells[this.end++] = code
  }

  private codeOf(value: number | string): number {
    let code = this.codes.get(value)
    if (code === undefined) this.codes.set(value, (code = this.list(value)))
    return code
  }

  private list(value: number | string): number {
    return FIRST_LISTED + this.values.push(value) - 1
  }

  private putFacts(game: Game): void {
    this.put(game.phase)
    this.put(game.tick)
    this.put(game.level)
    this.put(game.score)
    this.put(game.lives)
    this.put(game.deaths)
    this.put(game.dotsLeft)
    this.put(game.isTurn)
    this.put(game.pacmanX)
    this.put(game.pacmanY)
  }

  private putView(view: View): void {
    const { tiles, ghosts, fruit, agents = NOTHING, distances } = view
    this.put(ghosts.length)
    this.put(agents.length)
    this.put(fruit !== null)
    this.put(distances?.length ?? 0)
    this.put(view.game)
    this.put(view.dotsTotal)
    this.put(view.wrap)
    this.put(view.tunnelMargin)
    this.put(view.ticksPerTile)
    this.put(view.timeLeft)
    this.put(view.mover ?? null)
    this.putActor(view.pacman)
    let link = this.end
    this.end += 1 + ghosts.length + agents.length
    if (fruit) for (const field of [fruit.x, fruit.y, fruit.points, fruit.kind]) this.put(field)
    if (distances) for (let agent = 0; agent < distances.length; agent++) this.put(distances[agent])
    if (this.isNew(this.drawings, tiles, link++)) this.putRows(tiles)
    for (let index = 0; index < ghosts.length; index++)
      if (this.isNew((this.ghosts[index] ??= new Parts(areSameGhosts)), ghosts[index], link++))
        this.putGhost(ghosts[index])
    for (let index = 0; index < agents.length; index++)
      if (this.isNew((this.agents[index] ??= new Parts(areSameAgents)), agents[index], link++))
        this.putAgent(agents[index])
  }

  /** Links to a part. If it is new, it must be put next. */
  private isNew<Part>(parts: Parts<Part>, part: Part, link: number): boolean {
    cells[link] = parts.startOf(part, this.end)
    return cells[link] === this.end
  }

  private putRows(rows: readonly string[]): void {
    this.put(rows.length)
    for (let row = 0; row < rows.length; row++) this.put(rows[row])
  }

  private putActor(actor: ActorView): void {
    this.put(actor.x)
    this.put(actor.y)
    this.put(actor.offsetX)
    this.put(actor.offsetY)
    this.put(actor.direction)
  }

  private putGhost(ghost: GhostView): void {
    this.putActor(ghost)
    this.put(ghost.name)
    this.put(ghost.mode)
    this.put(ghost.frightenedTicks)
    this.put(ghost.flashing)
    this.put(ghost.harmless)
    this.put(ghost.target?.x ?? null)
    this.put(ghost.target?.y ?? null)
    this.put(ghost.waitTicks)
    this.put(ghost.ticksPerTile)
    this.put(ghost.wrap)
    this.put(ghost.reverses)
  }

  private putAgent(agent: AgentView): void {
    this.put(agent.x)
    this.put(agent.y)
    this.put(agent.direction)
    this.put(agent.team)
    this.put(agent.isPacman)
    this.put(agent.frightenedTicks)
    this.put(agent.carrying)
    this.put(agent.returned)
    this.put(agent.start.x)
    this.put(agent.start.y)
  }
}

import type { Agents, Odds } from '../../core/agents.ts'
import { NOWHERE, OPEN_TO_PACMAN } from '../../core/board.ts'
import { Dice } from '../../core/dice.ts'
import { directionOf, type Move, NONE, type Point } from '../../core/direction.ts'
import type { Events } from '../../core/events.ts'
import { type Exits, hasExit } from '../../core/exits.ts'
import type { Playable } from '../../core/game.ts'
import { keyOf } from '../../core/position-key.ts'
import type { Input, Inputs, Question } from '../../core/seats.ts'
import { diceOf } from '../../core/secret-dice.ts'
import { describeValue } from '../../core/text.ts'
import type { Transfer } from '../../core/transfer.ts'
import type { View } from '../../core/view.ts'
import { checkedDirection, movesOf, STAY } from '../agent-moves.ts'
import type { Setup } from '../definition.ts'
import { beginTick, forgetProgress, newProgress } from '../progress.ts'
import { AGENTS, fieldOf, TEAM_NAMES, teamOf } from './field.ts'
import { levelInPlay } from './levels.ts'
import { moveAgent } from './moves.ts'
import {
  agentsAtStart,
  type CaptureFields,
  CaptureState,
  EVERYBODY,
  GOING,
  HEADING,
  IS_PACMAN,
  REQUEST,
  TILE,
} from './state.ts'
import { hear, isInSight, viewCapture } from './view.ts'

const QUESTIONS: readonly Question[] = AGENTS.map((agent) => ({ agent }))
const NO_DICE = Dice.simulated(0)
/** What is heard has the branches from 0 up. */
const LEVEL_DICE = -1

export class CaptureGame extends CaptureState implements Playable, Agents<CaptureGame> {
  /** Only its branches are rolled, so copies share it. */
  private readonly dice: Dice

  constructor(from: CaptureFields, dice: Dice) {
    super(from)
    this.dice = dice
  }

  /** A tick is one agent's move. A lone input is for the viewer, or else for agent 0. */
  step(inputs: Inputs = null): Events {
    if (!beginTick(this, null)) return this.events
    const { agents, mover } = this
    let input: Input = null
    if (typeof inputs === 'string') input = this.note(this.self, inputs, input)
    else if (inputs) for (let agent = 0; agent < 4; agent++) input = this.note(agent, inputs[agent] ?? null, input)
    const tile = agents[TILE + mover]
    const exits = tile === NOWHERE ? 0 : this.board.exits[tile]
    let direction = agents[REQUEST + mover]
    // A move that is given on its turn is made exactly. Otherwise it carries on past a request that is blocked.
    if (!hasExit(exits, direction)) {
      const going = agents[GOING + mover]
      direction = input === null && direction !== NONE && hasExit(exits, going) ? going : NONE
    }
    agents[GOING + mover] = direction
    moveAgent(this, mover, direction)
    return this.events
  }

  override questionFor(seat: number): Question | undefined {
    return this.phase === 'playing' && seat === this.mover ? QUESTIONS[seat] : undefined
  }

  override seenBy(seat: number): this {
    const seen = new CaptureGame(this, NO_DICE)
    seen.viewer = this.checkedAgent(seat)
    seen.heard = hear(this, seat, this.dice)
    seen.agents.fill(NONE, REQUEST)
    for (const agent of AGENTS) {
      if (isInSight(this, seat, agent)) continue
      seen.agents[TILE + agent] = NOWHERE
      seen.agents[HEADING + agent] = NONE
    }
    return seen as this
  }

  view(agent?: number): View {
    if (agent !== undefined) return this.seenBy(agent).view()
    return viewCapture(this, this.viewer === EVERYBODY ? null : hear(this, this.viewer, this.dice))
  }

  clone(seed?: number): CaptureGame {
    return new CaptureGame(this, seed === undefined ? this.dice : Dice.simulated(seed))
  }

  transfer(transfer: Transfer): void {
    const level = transfer.value(this.field.level)
    if (level !== this.field.level) this.field = fieldOf(level)
    this.rows = transfer.value(this.rows)
    this.agents = transfer.list(this.agents)
    // It is sometimes null, which would make it one of the fields, and move all those after it.
    const heard = transfer.value(this.heard)
    this.heard = null
    transfer.fields(this)
    this.heard = heard
  }

  key(): string {
    const copy = this.clone()
    forgetProgress(copy)
    copy.agents.fill(NONE, HEADING, HEADING + AGENTS.length).fill(NONE, REQUEST)
    copy.heard = null
    return keyOf(copy, this.field.level)
  }

  legalMoves(agent: number): Move[] {
    return movesOf(this.exitsOf(agent))
  }

  successor(agent: number, move: Move): CaptureGame {
    const direction = checkedDirection(agent, move, this.exitsOf(agent))
    const next = this.clone()
    beginTick(next, null)
    next.agents[REQUEST + agent] = next.agents[GOING + agent] = NONE
    moveAgent(next, agent, direction)
    return next
  }

  ghostOdds(): Odds {
    throw new RangeError('in capture no agent moves by chance, so there are no odds')
  }

  withAgentAt(agent: number, { x, y }: Point): CaptureGame {
    const isWhole = Number.isInteger(x) && Number.isInteger(y)
    if (!isWhole || !OPEN_TO_PACMAN.includes(this.rows[y]?.[x] ?? '#'))
      throw new RangeError(`an agent cannot stand at (${describeValue(x)},${describeValue(y)}), which is no floor`)
    const next = this.clone()
    const tile = (next.agents[TILE + this.checkedAgent(agent)] = this.board.tileAt(x, y))
    next.agents[IS_PACMAN + agent] = this.field.halves[tile] ^ teamOf(agent)
    return next
  }

  /** Notes an agent's input, and returns the mover's as far as it is known. */
  private note(agent: number, input: Input, moversInput: Input): Input {
    if (input === null || input === 'skip-level' || input === 'extra-life') return moversInput
    this.agents[REQUEST + agent] = directionOf(input)
    return agent === this.mover ? input : moversInput
  }

  /** One that is out of sight can only stay, until it is placed. */
  private exitsOf(agent: number): Exits {
    const tile = this.agents[TILE + this.checkedAgent(agent)]
    if (this.phase !== 'playing') return 0
    return tile === NOWHERE ? STAY : this.board.exits[tile] | STAY
  }

  private checkedAgent(agent: number): number {
    if (agent === (agent & 3)) return agent
    throw new RangeError(`the agent must be from 0 to 3, not ${describeValue(agent)}`)
  }
}

export function createCapture(setup: Setup): CaptureGame {
  const { level, levels = [], options } = setup
  const dice = diceOf(setup)
  const field = fieldOf(levelInPlay(levels[level - 1], dice.branch(LEVEL_DICE)))
  const named = TEAM_NAMES.findIndex((name) => name === options.first)
  const fields: CaptureFields = {
    field,
    ...newProgress(level, 1),
    phase: 'playing',
    dotsLeft: field.dotsTotal,
    rows: field.rows,
    agents: agentsAtStart(field),
    mover: named < 0 ? dice.below(2) : named,
    mostMoves: Number(options.moves),
    viewer: EVERYBODY,
    heard: null,
  }
  return new CaptureGame(fields, dice)
}

import { type Board, NOWHERE } from '../../core/board.ts'
import { Dice } from '../../core/dice.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import type { Food } from '../../core/dots.ts'
import type { Events } from '../../core/events.ts'
import type { Game, Input } from '../../core/game.ts'
import type { View } from '../../core/view.ts'
import type { Setup } from '../definition.ts'
import { beginTick, clearLevel, emit, enterPhase, lose, newProgress, win } from '../progress.ts'
import { EATEN, GHOST_STARTS, ghostAtStart, pacmanAtStart } from './actors.ts'
import { endFreeze } from './collisions.ts'
import { playFrame } from './frame.ts'
import { catchUp } from './ghost-motion.ts'
import { GHOST_SETS } from './ghost-sets.ts'
import { INTERMISSIONS, LAST_LEVEL, rulesOfLevel } from './levels.ts'
import { BOARD, DOTS_TOTAL, FRUIT_PLACE, FULL_DOTS, tileUnder } from './maze.ts'
import { ArcadeState, framesOnBeat, newRound, OFF, pauseOnBeat } from './state.ts'
import { viewArcade } from './view.ts'

const OPENING_FRAMES = 138
const READY_FRAMES = 120
const CLEARED_FRAMES = 120 + 8 * 12 + 18

export class ArcadeGame extends ArcadeState implements Game {
  get pacmanX(): number {
    return this.pacman.x >> 3
  }

  get pacmanY(): number {
    return this.pacman.y >> 3
  }

  get board(): Board {
    return BOARD
  }

  get pacmanTile(): number {
    return tileUnder(this.pacman.x, this.pacman.y)
  }

  get fruitTile(): number {
    return this.round.fruitBeats > 0 ? tileUnder(FRUIT_PLACE.x, FRUIT_PLACE.y) : NOWHERE
  }

  get ghostCount(): number {
    return this.ghosts.length
  }

  get pelletTicks(): number {
    return this.rules.frightHalfTicks >> 1
  }

  get ghostsFindPaths(): boolean {
    return false
  }

  get rolls(): number {
    return this.dice.rolls
  }

  foodAt(tile: number): Food {
    return this.dots.at(tile)
  }

  ghostTile(id: number): number {
    const ghost = this.ghosts[id]
    catchUp(this, ghost)
    return ghost.state < EATEN ? tileUnder(ghost.x, ghost.y) : NOWHERE
  }

  ghostHeading(ghost: number): Direction {
    catchUp(this, this.ghosts[ghost])
    return this.ghosts[ghost].direction
  }

  edibleTicks(ghost: number): number {
    const { state, isBlue } = this.ghosts[ghost]
    return isBlue && state < EATEN ? (this.round.frightHalfTicks + 1) >> 1 : 0
  }

  step(input: Input = null): Events {
    if (!beginTick(this, input)) return this.events
    this.isTurn = false
    if (this.phase === 'playing' && this.dotsLeft > 0) playFrame(this)
    else this.stepPause()
    return this.events
  }

  view(): View {
    return viewArcade(this)
  }

  clone(seed?: number): ArcadeGame {
    return new ArcadeGame(this, seed)
  }

  private stepPause(): void {
    if (this.dotsLeft === 0 && this.phase !== 'cleared') clearLevel(this, framesOnBeat(this, CLEARED_FRAMES))
    if (this.phase === 'frozen') playFrame(this)
    if (this.tick < this.phaseEnd) return
    if (this.phase === 'frozen') endFreeze(this)
    else if (this.phase === 'dying') this.afterDeath()
    else if (this.phase === 'cleared') this.afterLevel()
    else {
      enterPhase(this, 'playing')
      this.isTurn = true
    }
  }

  private afterDeath(): void {
    if (this.lives === 0) return lose(this, 'lives')
    this.startRound(this.ghosts.map((ghost) => ghost.dotCount))
    this.round.sharedDotCount = 0
  }

  private afterLevel(): void {
    if (this.level === LAST_LEVEL) return win(this)
    const act = INTERMISSIONS[this.level]
    if (act !== undefined) emit(this, { type: 'intermission', act })
    this.level++
    this.rules = rulesOfLevel(this.level)
    this.dots = FULL_DOTS.clone()
    this.dotsLeft = DOTS_TOTAL
    this.fruitsShown = 0
    this.startRound([0, 0, 0, 0])
  }

  private startRound(dotCounts: readonly number[]): void {
    this.round = newRound(this.rules)
    this.pacman = pacmanAtStart()
    this.ghosts = dotCounts.map((dotCount, id) => ghostAtStart(id, dotCount))
    this.request = NONE
    this.dice.restart()
    pauseOnBeat(this, 'ready', READY_FRAMES)
  }
}

export function createArcade({ seed, level, options }: Setup): ArcadeGame {
  return new ArcadeGame({
    ...newProgress(level, Number(options.lives)),
    phaseEnd: OPENING_FRAMES + READY_FRAMES,
    dotsLeft: DOTS_TOTAL,
    ghostSet: GHOST_SETS[String(options.ghosts)],
    rules: rulesOfLevel(level),
    bonusLifeAt: options.bonusLife === 'none' ? OFF : Number(options.bonusLife),
    fruitsShown: 0,
    isTurn: false,
    steeringQueue: 0,
    round: newRound(rulesOfLevel(level)),
    pacman: pacmanAtStart(),
    ghosts: GHOST_STARTS.map((_, id) => ghostAtStart(id, 0)),
    dots: FULL_DOTS,
    dice: Dice.real(seed),
  })
}

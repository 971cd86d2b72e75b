import { type Board, NOWHERE } from '../../core/board.ts'
import { Dice } from '../../core/dice.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import type { Food } from '../../core/dots.ts'
import type { Events } from '../../core/events.ts'
import type { Game, Input } from '../../core/game.ts'
import type { View } from '../../core/view.ts'
import { beginTick, enterPhase, gainLife, lose, newProgress } from '../engine.ts'
import type { Setup } from '../row.ts'
import { MazeGhost } from './ghost.ts'
import { Glider } from './glider.ts'
import { buildLayout, type Layout } from './layout.ts'
import { areGhostsHarmless, EDIBLE_TICKS, finishLevel, playTick } from './play.ts'
import { DEFAULT_RULES, hasCheats, type MazeRules, secondsOfLevel, TICKS_PER_SECOND } from './rules.ts'
import { MazeState } from './state.ts'
import { viewMaze } from './view.ts'

const READY_TICKS = 2 * TICKS_PER_SECOND

type LevelStart = Pick<MazeState, 'level' | 'layout' | 'dots' | 'dotsLeft' | 'timeLeft'>
type RoundStart = Pick<MazeState, 'pacman' | 'ghosts' | 'request' | 'stillTicks'>

function levelStart(rules: MazeRules, level: number, dice: Dice): LevelStart {
  const layout = buildLayout(rules, level, dice)
  const ticks = Math.round(secondsOfLevel(rules, level) * TICKS_PER_SECOND)
  const timeLeft = Math.min(Math.max(1, ticks), Number.MAX_SAFE_INTEGER)
  return { level, layout, dots: layout.fullDots.clone(), dotsLeft: layout.dotsTotal, timeLeft }
}

function roundStart({ start, corners }: Layout): RoundStart {
  const ghosts = corners.map((corner) => MazeGhost.inCorner(corner))
  return { pacman: Glider.on(start), ghosts, request: NONE, stillTicks: 0 }
}

export class MazeGame extends MazeState implements Game {
  get pacmanX(): number {
    return this.pacman.tileX
  }

  get pacmanY(): number {
    return this.pacman.tileY
  }

  get board(): Board {
    return this.layout.board
  }

  get pacmanTile(): number {
    return this.pacman.tileOn(this.board)
  }

  get fruitTile(): number {
    return NOWHERE
  }

  get ghostCount(): number {
    return this.ghosts.length
  }

  get pelletTicks(): number {
    return EDIBLE_TICKS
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

  ghostTile(index: number): number {
    const ghost = this.ghosts[index]
    const isInert = ghost.deadTicks > 0 || (ghost.edibleTicks === 0 && areGhostsHarmless(this))
    return isInert ? NOWHERE : ghost.tileOn(this.board)
  }

  ghostHeading(ghost: number): Direction {
    return this.ghosts[ghost].direction
  }

  edibleTicks(ghost: number): number {
    return this.ghosts[ghost].edibleTicks
  }

  step(input: Input = null): Events {
    if (!beginTick(this, input)) return this.events
    this.isTurn = false
    if (input === 'extra-life' && hasCheats(this.rules)) gainLife(this)
    if (input === 'skip-level' && this.canSkipLevel()) finishLevel(this)
    else if (this.phase === 'playing') playTick(this)
    else if (this.tick >= this.phaseEnd) this.endPause()
    if (this.phase !== 'playing') this.isTurn = false
    return this.events
  }

  view(): View {
    return viewMaze(this)
  }

  clone(seed?: number): MazeGame {
    return new MazeGame(this, seed)
  }

  private canSkipLevel(): boolean {
    return hasCheats(this.rules) && this.phase !== 'cleared' && this.lives > 0
  }

  private endPause(): void {
    if (this.phase === 'ready') {
      enterPhase(this, 'playing')
      this.isTurn = true
      return
    }
    if (this.phase === 'cleared') Object.assign(this, levelStart(this.rules, this.level + 1, this.dice))
    if (this.lives === 0 || this.timeLeft === 0) return lose(this, this.lives === 0 ? 'lives' : 'time')
    Object.assign(this, roundStart(this.layout))
    enterPhase(this, 'ready', READY_TICKS)
  }
}

export function createMaze({ seed, level, config: rules = DEFAULT_RULES }: Setup): MazeGame {
  const dice = Dice.real(seed)
  const start = levelStart(rules, level, dice)
  return new MazeGame({
    ...newProgress(level, rules.lives),
    ...start,
    ...roundStart(start.layout),
    phaseEnd: READY_TICKS,
    rules,
    isTurn: false,
    dice,
  })
}

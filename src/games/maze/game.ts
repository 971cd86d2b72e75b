import { type Board, NOWHERE } from '../../core/board.ts'
import type { Dice } from '../../core/dice.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import type { Food } from '../../core/dots.ts'
import type { Events } from '../../core/events.ts'
import type { Playable } from '../../core/game.ts'
import { keyOf } from '../../core/position-key.ts'
import type { Inputs } from '../../core/seats.ts'
import { FIRST_SEAT, inputAt } from '../../core/seats.ts'
import { diceOf } from '../../core/secret-dice.ts'
import type { Senses } from '../../core/senses.ts'
import type { Transfer } from '../../core/transfer.ts'
import type { View } from '../../core/view.ts'
import type { Setup } from '../definition.ts'
import { beginTick, enterPhase, forgetProgress, gainLife, lose, newProgress } from '../progress.ts'
import { type CarvedMaze, carvedMazeOf, mazeOfTiles } from './carved-maze.ts'
import { hasCheats, type MazeConfig, secondsOfLevel, TICKS_PER_SECOND, withCheat } from './config.ts'
import { MazeGhost } from './ghost.ts'
import { Glider } from './glider.ts'
import { areGhostsHarmless, FRIGHT_TICKS, finishLevel, playTick } from './play.ts'
import { MazeState } from './state.ts'
import { viewMaze } from './view.ts'

const READY_TICKS = 2 * TICKS_PER_SECOND

type LevelStart = Pick<MazeState, 'level' | 'maze' | 'dots' | 'dotsLeft' | 'timeLeft'>
type RoundStart = Pick<MazeState, 'pacman' | 'ghosts' | 'request' | 'stillTicks'>

function levelStart(config: MazeConfig, level: number, dice: Dice): LevelStart {
  const maze = carvedMazeOf(config, level, dice)
  const ticks = Math.round(secondsOfLevel(config, level) * TICKS_PER_SECOND)
  const timeLeft = Math.min(Math.max(1, ticks), Number.MAX_SAFE_INTEGER)
  return { level, maze, dots: maze.fullDots.clone(), dotsLeft: maze.dotsTotal, timeLeft }
}

function roundStart({ start, corners }: CarvedMaze): RoundStart {
  const ghosts = corners.map((corner) => MazeGhost.inCorner(corner))
  return { pacman: Glider.on(start), ghosts, request: NONE, stillTicks: 0 }
}

export class MazeGame extends MazeState implements Playable, Senses {
  get pacmanX(): number {
    return this.pacman.tileX
  }

  get pacmanY(): number {
    return this.pacman.tileY
  }

  get board(): Board {
    return this.maze.board
  }

  get pacmanTile(): number {
    return this.pacman.tileOn(this.board)
  }

  get pacmanHeading(): Direction {
    return this.pacman.direction
  }

  get ghostCount(): number {
    return this.ghosts.length
  }

  get pelletTicks(): number {
    return FRIGHT_TICKS
  }

  get rolls(): number {
    return this.dice.rolls
  }

  foodAt(tile: number): Food {
    return this.dots.at(tile)
  }

  ghostTile(index: number): number {
    const ghost = this.ghosts[index]
    const isInert = ghost.deadTicks > 0 || (ghost.frightenedTicks === 0 && areGhostsHarmless(this))
    return isInert ? NOWHERE : ghost.tileOn(this.board)
  }

  ghostHeading(ghost: number): Direction {
    return this.ghosts[ghost].direction
  }

  edibleTicks(ghost: number): number {
    return this.ghosts[ghost].frightenedTicks
  }

  step(inputs: Inputs = null): Events {
    const input = inputAt(inputs, FIRST_SEAT)
    if (!beginTick(this, input)) return this.events
    this.isTurn = false
    if (input === 'extra-life' && hasCheats(this.config)) gainLife(this)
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

  transfer(transfer: Transfer): void {
    for (const part of [this, this.pacman, ...this.ghosts]) transfer.fields(part)
    const tiles = transfer.value(this.maze.tiles)
    if (tiles !== this.maze.tiles) {
      this.maze = mazeOfTiles(this.config.levels[this.level - 1], tiles)
      this.dots = this.maze.fullDots.clone()
    }
    this.dots.transfer(transfer)
  }

  key(): string {
    const copy = this.clone()
    forgetProgress(copy)
    copy.timeLeft = Math.min(copy.timeLeft, 1)
    return keyOf(copy, this.config)
  }

  private canSkipLevel(): boolean {
    return hasCheats(this.config) && this.phase !== 'cleared' && this.lives > 0
  }

  private endPause(): void {
    if (this.phase === 'ready') {
      enterPhase(this, 'playing')
      this.isTurn = true
      return
    }
    if (this.phase === 'cleared') Object.assign(this, levelStart(this.config, this.level + 1, this.dice))
    if (this.lives === 0 || this.timeLeft === 0) return lose(this, this.lives === 0 ? 'lives' : 'time')
    Object.assign(this, roundStart(this.maze))
    enterPhase(this, 'ready', READY_TICKS)
  }
}

export function createMaze({ seed, secret, level, options, config: given }: Setup): MazeGame {
  const config = withCheat(given as MazeConfig, options.cheat)
  const dice = diceOf({ seed, secret })
  const start = levelStart(config, level, dice)
  return new MazeGame({
    ...newProgress(level, config.lives),
    ...start,
    ...roundStart(start.maze),
    phaseEnd: READY_TICKS,
    config,
    isTurn: false,
    dice,
  })
}

import type { Dice } from '../../core/dice.ts'
import { NO_FOOD } from '../../core/dots.ts'
import { DOT_EATEN, type Events } from '../../core/events.ts'
import type { Playable } from '../../core/game.ts'
import type { Inputs } from '../../core/seats.ts'
import { FIRST_SEAT, inputAt } from '../../core/seats.ts'
import { diceOf } from '../../core/secret-dice.ts'
import type { Senses } from '../../core/senses.ts'
import type { View } from '../../core/view.ts'
import type { Setup } from '../definition.ts'
import { beginTick, clearLevelOf, emitAll, enterPhase, lose, loseLife } from '../progress.ts'
import {
  enterLevel,
  isCaught,
  moveGhost,
  movePacman,
  newTileState,
  steerPacman,
  TileGame,
  type TileState,
} from '../tile-game.ts'
import { plainMazeOf } from '../tile-maze.ts'
import { viewTileGame } from '../tile-view.ts'
import { chooseDirection, GHOST_NAMES, HUNTER, kindOf } from './ghosts.ts'

const CLEARED_TICKS = 12

export class AsciiGame extends TileGame implements Playable, Senses {
  private readonly dice: Dice

  constructor(from: TileState, dice: Dice) {
    super(from)
    this.dice = dice
  }

  get isTurn(): boolean {
    return this.phase === 'playing'
  }

  get rolls(): number {
    return this.dice.rolls
  }

  step(inputs: Inputs = null): Events {
    const input = inputAt(inputs, FIRST_SEAT)
    if (!beginTick(this, input)) return this.events
    if (this.phase === 'playing') this.play()
    else if (this.tick >= this.phaseEnd) this.startLevel(this.level + 1)
    return this.events
  }

  view(): View {
    return viewTileGame('ascii', this, (ghost) => ({
      name: GHOST_NAMES[kindOf(ghost)],
      targetsPacman: kindOf(ghost) === HUNTER,
      wrap: true,
      reverses: false,
    }))
  }

  clone(seed?: number): AsciiGame {
    return new AsciiGame(this, this.dice.clone(seed))
  }

  override startLevel(level: number): void {
    this.level = level
    enterLevel(this, plainMazeOf(this.levels[level - 1]))
    enterPhase(this, 'playing')
  }

  private play(): void {
    movePacman(this, steerPacman(this))
    if (this.dots.eat(this.pacman) !== NO_FOOD) {
      this.score++
      emitAll(this, DOT_EATEN)
      if (--this.dotsLeft === 0) return clearLevelOf(this, this.levels.length, CLEARED_TICKS)
    }
    let isHit = isCaught(this)
    for (let ghost = 0; ghost < this.ghostTiles.length && !isHit; ghost++) {
      moveGhost(this, ghost, chooseDirection(this, ghost, this.dice), this.maze.board)
      isHit = this.ghostTiles[ghost] === this.pacman
    }
    if (!isHit) return
    loseLife(this, this.maze.board.pointOf(this.pacman))
    lose(this, 'lives')
  }
}

export function createAscii({ seed, secret, level, levels = [] }: Setup): AsciiGame {
  const game = new AsciiGame(newTileState(levels, level, 1, plainMazeOf(levels[level - 1])), diceOf({ seed, secret }))
  game.startLevel(level)
  return game
}

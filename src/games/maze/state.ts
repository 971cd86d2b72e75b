import type { Dice } from '../../core/dice.ts'
import type { Dots } from '../../core/dots.ts'
import { type FieldsOf, Progress } from '../progress.ts'
import type { CarvedMaze } from './carved-maze.ts'
import type { MazeConfig } from './config.ts'
import type { MazeGhost } from './ghost.ts'
import { Glider } from './glider.ts'

export class MazeState extends Progress {
  readonly config: MazeConfig
  maze: CarvedMaze
  dots: Dots
  timeLeft: number
  isTurn: boolean
  /** Ticks for which Pac-Man has not moved. */
  stillTicks: number
  pacman: Glider
  ghosts: MazeGhost[]
  readonly dice: Dice

  constructor(from: FieldsOf<MazeState>, seed?: number) {
    super(from)
    this.config = from.config
    this.maze = from.maze
    this.dots = from.dots.clone()
    this.timeLeft = from.timeLeft
    this.isTurn = from.isTurn
    this.stillTicks = from.stillTicks
    this.pacman = new Glider(from.pacman)
    const { ghosts } = from
    this.ghosts = [ghosts[0].clone(), ghosts[1].clone(), ghosts[2].clone(), ghosts[3].clone()]
    this.dice = from.dice.clone(seed)
  }
}

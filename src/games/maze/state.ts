import type { Dice } from '../../core/dice.ts'
import type { Dots } from '../../core/dots.ts'
import { Engine } from '../engine.ts'
import type { MazeGhost } from './ghost.ts'
import { Glider } from './glider.ts'
import type { Layout } from './layout.ts'
import type { MazeRules } from './rules.ts'

export class MazeState extends Engine {
  readonly rules: MazeRules
  layout: Layout
  dots: Dots
  timeLeft: number
  isTurn: boolean
  /** Ticks for which Pac-Man has not moved. */
  stillTicks: number
  pacman: Glider
  ghosts: MazeGhost[]
  readonly dice: Dice

  constructor(from: MazeState, seed?: number) {
    super(from)
    this.rules = from.rules
    this.layout = from.layout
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

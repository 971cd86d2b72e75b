import type { Move, Point } from '../../core/direction.ts'

/** Everything that moved in one tick of the screen game. */
export interface TickMoves {
  readonly pacman: Move
  /** Null when a hit cut the tick short, before the ghosts and the fruit moved. */
  readonly rest: {
    readonly ghosts: readonly Move[]
    readonly fruit: { readonly visible: boolean; readonly value: number; readonly move: Move }
    readonly jump: Point | null
  } | null
}

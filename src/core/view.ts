import type { Heading, Point } from './direction.ts'

export type Phase = 'ready' | 'playing' | 'frozen' | 'dying' | 'cleared' | 'won' | 'lost' | 'drawn'
export type GhostMode = 'waiting' | 'chase' | 'scatter' | 'frightened' | 'dead'
export type FruitKind = 'cherry' | 'strawberry' | 'orange' | 'apple' | 'melon' | 'flagship' | 'bell' | 'key'

/** A tile, and how far from its centre a thing is, in tiles. */
export interface Position extends Point {
  readonly offsetX: number
  readonly offsetY: number
}

export interface ActorView extends Position {
  readonly direction: Heading
}

export interface GhostView extends ActorView {
  readonly name: string
  readonly mode: GhostMode
  /** Ticks for which it can still be eaten. A waiting ghost can be frightened too. */
  readonly frightenedTicks: number
  readonly target: Point | null
  /** Whether it shows white just now, as its fright runs out. */
  readonly flashing: boolean
  /** Whether touching it costs no life even when it is not frightened. */
  readonly harmless: boolean
  /** Ticks until a waiting or dead ghost sets out, where a clock decides that; else null. */
  readonly waitTicks: number | null
  /** Its pace just now. */
  readonly ticksPerTile: number
  /** Whether it uses tunnels. */
  readonly wrap: boolean
  /** Whether it may choose to turn back in a corridor. */
  readonly reverses: boolean
  /** Present if a person or a bot steers it. `request` is the turn that a person has asked for and not yet had. */
  readonly steered?: { readonly request: Heading | null }
}

/** One of a team's members, who is a ghost in its own half and a Pac-Man in the other. */
export interface AgentView {
  readonly team: 'red' | 'blue'
  /** These three are null while it is out of sight. */
  readonly x: number | null
  readonly y: number | null
  readonly direction: Heading | null
  readonly isPacman: boolean
  /** In its own moves. */
  readonly frightenedTicks: number
  readonly carrying: number
  readonly returned: number
  readonly start: Point
}

export interface FruitView extends Position {
  readonly points: number
  readonly kind: FruitKind
}

/** All that a player can see, as plain JSON. */
export interface View {
  readonly game: string
  readonly tick: number
  readonly level: number
  readonly score: number
  /** Includes the one in play. */
  readonly lives: number
  readonly phase: Phase
  /** The length of a timed phase and its ticks gone. Both are 0 in play, at the end, and in a wait for a key. */
  readonly phaseLength: number
  readonly phaseTick: number
  /** What is still to be eaten to clear the level, and what there was at its start. */
  readonly dotsLeft: number
  readonly dotsTotal: number
  /** A string a row: `#` wall, `_` void, `=` door, `h` house, and open to Pac-Man: space, `.` and `o`. */
  readonly tiles: readonly string[]
  readonly pacman: ActorView
  readonly ghosts: readonly GhostView[]
  readonly fruit: FruitView | null
  /** Whether Pac-Man uses tunnels. */
  readonly wrap: boolean
  /** Tiles that a tunnel runs on beyond the left and the right edge. */
  readonly tunnelMargin: number
  /** Pac-Man's usual pace. */
  readonly ticksPerTile: number
  /** The level's ticks left, where it has a clock. */
  readonly timeLeft: number | null
  /** The top-left corner of the level's 20 x 3 block for score and lives. */
  readonly legend: Point | null
  /** Where READY and GAME OVER are centred, in tiles, if the maze has a place for them. */
  readonly bannerAt: Point | null
  /** The fruits of the latest levels, oldest first. */
  readonly fruitRow: readonly FruitKind[]
  /** Whether a cheat is on. */
  readonly cheats: boolean
  /** Present where two teams play. `pacman` is then the agent whose view it is, and `ghosts` are its opponents in sight. */
  readonly agents?: readonly AgentView[]
  /** With `agents`: the one whose turn it is. */
  readonly mover?: number
  /** With `agents`: what this one hears of each. Null in a view of the whole game, or if an agent's place is unknown. */
  readonly distances?: readonly number[] | null
  /** Present in versus. The rest of the view is the game of the player who is Pac-Man just now. */
  readonly versus?: {
    readonly pacman: number
    readonly players: readonly { readonly score: number; readonly lives: number }[]
  }
}

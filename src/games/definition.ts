import type { Dice } from '../core/dice.ts'
import type { Move } from '../core/direction.ts'
import type { FigureSource } from '../core/figures.ts'
import type { Playable } from '../core/game.ts'
import type { GhostStart, Level, LevelBuilding } from '../core/level.ts'
import type { Team } from '../core/seats.ts'
import type { Seeding } from '../core/secret-dice.ts'
import type { Senses } from '../core/senses.ts'
import type { Sketch } from '../core/sketch.ts'
import type { Mode, Steering } from './modes.ts'

export type OptionValue = string | number | boolean

export interface OptionChoice {
  readonly value: OptionValue
  readonly label: string
  /** What it means, for a player to whom the label says nothing. */
  readonly hint?: string
}

export interface OptionSpec {
  /** Its key in a game's options. The command's flag is the same in kebab case. */
  readonly key: string
  readonly label: string
  readonly choices: readonly OptionChoice[]
  /** Present if it also takes any whole number from 1 to this, though a menu offers only the choices. */
  readonly most?: number
  /** A choice's label as it reads in a sentence, if not simply after the option's own. */
  readonly phrase?: (label: string) => string
  readonly default: OptionValue
  /**
   * How the game played before it had this option, and so what a replay or a table's name means by leaving it out.
   * The default may change, but this never does.
   */
  readonly baseline: OptionValue
  /** Whether level files take its place, so that with them it stays at its baseline. */
  readonly yieldsToLevels?: boolean
  /** Whether it goes unmentioned while it is at its baseline. */
  readonly isAddOn?: boolean
}

/** What a config file sets for a game. Only that game knows the rest of it. */
export interface GameConfig {
  readonly levels: readonly unknown[]
}

export interface ConfigSpec {
  readonly builtIn: GameConfig
  /** A copy of the part that decides a game, with its defaults filled in. Throws an InputError for a wrong value. */
  resolve(given: object): GameConfig
}

/** All that decides a game, with every default filled in and no paths. A replay stores it. */
export interface Setup extends Seeding {
  /** The rules that it is played by. A game whose rules have changed still plays the older ones. */
  readonly rulesVersion: number
  readonly game: string
  /** The level to start on. */
  readonly level: number
  /** A value for each of the game's options. */
  readonly options: Readonly<Record<string, OptionValue>>
  readonly levels?: readonly Level[]
  readonly config?: GameConfig
  /** Names its mode, unless that is one player alone. */
  readonly steering?: Steering
}

export const GHOST_COLOURS = ['red', 'pink', 'cyan', 'orange'] as const
export type GhostColour = (typeof GHOST_COLOURS)[number]

export interface CastMember {
  /** As in the View. */
  readonly name: string
  /** What tells it apart where there is no colour. */
  readonly letter: string
  readonly colour: GhostColour
  readonly nickname?: string
  readonly habit: string
  /**
   * How it steers while its target is Pac-Man, is somewhere else, or is missing, in words that follow its name. Words
   * that begin with "is" hold only for the moment. What is left out is worked out from the View.
   */
  readonly tactics?: { readonly atPacman?: string; readonly elsewhere?: string; readonly aimless?: string }
}

export interface Look {
  /** `outline` traces blocks of wall, `thin` joins wall tiles by lines, `text` shows the level's own characters. */
  readonly walls: 'outline' | 'thin' | 'text'
  /** The colour of the browser's walls, in degrees. */
  readonly hue: number
  readonly columnsPerTile: 1 | 2
  /** Where a terminal puts the score, if there is room and the level has no legend. */
  readonly hud: 'beside' | 'below'
  /** Whether a terminal shows the fruit as its value. */
  readonly fruitAsDigit: boolean
}

/** What a screen needs to know of a game of equal teams, beyond its View. */
export interface FieldRules {
  /** The Manhattan distance within which a team sees an opponent. */
  readonly sight: number
  /** The index of the team in whose half this column is. */
  readonly halfOf: (x: number, width: number) => number
  /** How many dots a team has to bring home to end the game. */
  readonly goalOf: (dotsTotal: number) => number
}

/** All that the rest of the program knows about a game. */
export interface GameDefinition {
  readonly id: string
  readonly title: string
  /** What it is like to play, in at most 54 characters. */
  readonly tagline: string
  /** Whether it is made for a course's exercises. Such games share a card on the page's title. */
  readonly isForStudy?: boolean
  /** The newest rules. It is raised whenever the same options and inputs would play differently. */
  readonly rulesVersion: number
  readonly tickMs: number
  readonly options: readonly OptionSpec[]
  /** Present if the game plays level files. It gives none if, without files, the game has mazes of another kind. */
  readonly builtInLevels?: () => readonly Level[] | undefined
  /**
   * Present if it has so many levels, however many it is given. Level files then take turns. If it is 1, they are a list
   * to choose from, and a setup holds only the chosen one.
   */
  readonly levelCount?: number
  /** Present if its levels are of a kind that no other game plays. */
  readonly ownLevels?: {
    /** Whether a file of this extension, with these marks, is one. */
    claims(extension: string, rows: readonly string[]): boolean
    levelOf(sketch: Sketch): LevelBuilding
    /** The rows of a new one. */
    generate(dice: Dice): readonly string[]
  }
  /** Present if it has mazes of another kind than levels: a maze's name, or null if the dice draw it. */
  readonly otherMaze?: (setup: Setup, level: number) => string | null | undefined
  /** Present if it may leave out some of a level's ghosts. */
  readonly ghostsInPlay?: (level: Level) => readonly GhostStart[]
  /** Present if the game takes a config. */
  readonly config?: ConfigSpec
  /** All its seats, team by team. */
  readonly teams: readonly Team[]
  /** Present if its teams are equal, and each has a half of the maze. The cast then has a member for each team. */
  readonly field?: FieldRules
  /** Present if there are other ways to fill the seats than with one player in the first. */
  readonly modes?: readonly Mode[]
  /** Files with this extension open this game. */
  readonly extension?: string
  readonly look: Look
  /** Keys beyond the common ones. `end` ends the game. */
  readonly keys: Readonly<Record<string, Move | 'end'>>
  /** Whether a move into a wall costs a tick, so that a person's early turn is best held back until it opens. */
  readonly blockedMoveStalls?: boolean
  /** A paragraph each. */
  readonly instructions: readonly string[]
  readonly cast: readonly CastMember[]
  /** Its state, for agents that learn. */
  readonly figures: FigureSource
  create(setup: Setup, mode: Mode): Playable & Senses
}

/** A definition whose type knows its id, and the keys that `createGame` takes for it. */
export interface TypedDefinition<Id extends string, Key extends string> extends GameDefinition {
  readonly id: Id
  /** Never present: it only carries the type. */
  readonly optionKey?: Key
}

type KeyOf<Given extends GameDefinition> =
  | Given['options'][number]['key']
  | (Given extends { readonly builtInLevels: unknown } ? 'levels' : never)
  | (Given extends { readonly config: unknown } ? 'config' : never)
  | (Given extends { readonly modes: unknown } ? 'steering' : never)

export function defineGame<const Given extends GameDefinition>(
  definition: Given & Record<Exclude<keyof Given, keyof GameDefinition>, never>,
): TypedDefinition<Given['id'], KeyOf<Given>> {
  return definition
}

export function choicesOf(values: readonly OptionValue[]): OptionChoice[] {
  return values.map((value) => ({ value, label: String(value) }))
}

export function explainedChoices(hints: readonly (readonly [value: string, hint: string])[]): OptionChoice[] {
  return hints.map(([value, hint]) => ({ value, label: value, hint }))
}

export function labelOf({ choices }: OptionSpec, value: OptionValue): string {
  return choices.find((choice) => choice.value === value)?.label ?? String(value)
}

/** An option's value as it reads in a sentence. */
export function phraseOf(option: OptionSpec, value: OptionValue): string {
  const choice = labelOf(option, value)
  return option.phrase?.(choice) ?? `${option.label.toLowerCase()} ${choice}`
}

/** Whether the same bots can play either side, so that no one Pac-Man plays for a score of his own. */
export function hasEqualTeams({ teams }: GameDefinition): boolean {
  return teams.length > 1 && teams[0].role === teams[1].role
}

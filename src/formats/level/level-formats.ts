import { extensionOf } from '../text/source.ts'

/** For each character of a format, its mark in a sketch. */
export type Meanings = Readonly<Record<string, string | undefined>>

export interface LevelFormat {
  readonly description: string
  readonly meanings: Meanings
  /** The marks that it has, and beneath each the character that is written for it. */
  readonly spelling: readonly [marks: string, characters: string]
  /** The character for the legend's corner, which is empty floor. */
  readonly legend?: string
  /** Whether it is read as UC Berkeley's course does: a row's indent is dropped, and the first row decides the width. */
  readonly isLayout?: boolean
  /** Whether a name, an author, a game and options may stand above the maze, and Pac-Man's start may be left out. */
  readonly isFree?: boolean
}

function unchanged(characters: string): Record<string, string> {
  return Object.fromEntries(Array.from(characters, (character) => [character, character]))
}

const TEXT: LevelFormat = {
  description: 'a text level, which is made of # . o - = @ P G 1-9 and spaces',
  meanings: { ...unchanged('#. o=@123456789'), '-': '=', P: '@', G: '1' },
  spelling: ['#. o=@123456789', '#. o-P123456789'],
  isFree: true,
}
const FORMATS: Readonly<Record<string, LevelFormat | undefined>> = {
  '.screen': {
    description: 'a .screen level, which is made of # . % @ $ & and spaces',
    meanings: { ...unchanged('#.@'), ' ': '.', '%': ' ', '&': ' ', $: '1' },
    spelling: ['#. @1', '#.%@$'],
    legend: '&',
  },
  '.lay': {
    description: 'a .lay level, which is made of % . o P G 1-4 and spaces',
    meanings: { ...unchanged('. o1234'), '%': '#', P: '@', G: '1' },
    spelling: ['#. o@1234', '%. oPG234'],
    isLayout: true,
  },
}

/** The name's extension picks the format: `.screen`, `.lay`, or text for any other. */
export function formatOf(file: string): LevelFormat {
  return FORMATS[extensionOf(file)] ?? TEXT
}

/** A folder stands for its files with the first of these extensions that it has. */
const FOLDER_EXTENSIONS: readonly string[] = Object.keys(FORMATS)

/** One for each format. */
export const LEVEL_EXTENSIONS: readonly string[] = ['.txt', ...FOLDER_EXTENSIONS]

export function levelsAmong(names: readonly string[], extensions = FOLDER_EXTENSIONS): string[] {
  const groups = extensions.map((extension) => names.filter((name) => extensionOf(name) === extension))
  return groups.find((group) => group.length > 0) ?? []
}

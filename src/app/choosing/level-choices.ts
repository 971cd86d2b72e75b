import type { Level } from '../../core/level.ts'
import type { GameDefinition } from '../../games/definition.ts'
import type { Content } from './content.ts'

/** One way to fill a game with levels. */
export interface LevelChoice {
  /** It stays the same when the files are read again. */
  readonly id: string
  readonly label: string
  /** Absent for all the built-in ones. */
  readonly levels?: readonly Level[]
  /** For the table's title. */
  readonly source?: string
}

const ALL_OWN = 'own'
export const ALL_BUILT_IN = 'built-in'

export function builtInChoiceId(name: string): string {
  return `${ALL_BUILT_IN}/${name}`
}

/** Whether the player has opened several levels, of which a game can be only one. */
export function isChoiceOfLevels({ levelCount }: GameDefinition, { levels = [] }: Content): boolean {
  return levelCount === 1 && levels.length > 1
}

function eachAlone(levels: readonly Level[], group: string): LevelChoice[] {
  return levels.map((level, index) => {
    const twins = levels.slice(0, index).filter(({ name }) => name === level.name).length
    return { id: `${group}/${level.name}${'/'.repeat(twins)}`, label: level.name, levels: [level], source: level.name }
  })
}

/** The player's own levels, together and one by one, and then the built-in ones likewise. */
export function levelChoicesOf(definition: GameDefinition, { levels, source }: Content): LevelChoice[] {
  const builtIn = definition.builtInLevels?.() ?? []
  const group = (members: readonly Level[], all: LevelChoice): LevelChoice[] =>
    members.length < 2 ? [all] : [...(definition.levelCount === 1 ? [] : [all]), ...eachAlone(members, all.id)]
  const own = levels?.length === 1 ? levels[0].name : `all ${levels?.length}`
  return [
    ...(levels ? group(levels, { id: ALL_OWN, label: own, levels, source }) : []),
    ...group(builtIn, { id: ALL_BUILT_IN, label: levels || builtIn.length < 2 ? 'built in' : `all ${builtIn.length}` }),
  ]
}

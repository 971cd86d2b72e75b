import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../../core/errors.ts'
import type { BotSpec } from '../bots/spec.ts'
import { isFolder, listFolder, onFile } from '../files.ts'
import { fileNamesOf, shortNameOf } from './names.ts'
import { isMatch, isSuite, nthSetup, type Plan } from './plan.ts'

/** A folder for each bot. In a match it holds one for each ghost bot, and in a suite that holds one for each level. */
export function replayFoldersOf(root: string, plan: Plan<BotSpec>): string[][] {
  const levels = isSuite(plan) ? fileNamesOf(plan.venues.map(({ name = '' }) => name)) : ['']
  const opponents = isMatch(plan) ? fileNamesOf(plan.ghostBots.map(shortNameOf)) : ['']
  return fileNamesOf(plan.bots.map(shortNameOf)).flatMap((bot) =>
    opponents.map((opponent) => levels.map((level) => join(root, bot, opponent, level))),
  )
}

export function replayFileOf(folder: string, seed: number): string {
  return join(folder, `${seed}.replay`)
}

/** Refuses before any game is played, so that no result is lost to a folder that cannot be used. */
export function prepareReplayFolders(plan: Plan<BotSpec>, mayOverwrite: boolean): void {
  const folders = plan.replayFolders?.flat() ?? []
  for (const folder of mayOverwrite ? [] : folders.filter(isFolder)) {
    const existing = new Set(listFolder(folder).map((name) => join(folder, name)))
    for (let index = 0; index < plan.seeds && existing.size > 0; index++) {
      const file = replayFileOf(folder, nthSetup(plan.venues[0].setup, index).seed)
      if (existing.has(file)) throw new InputError('it exists already: choose another folder, or add --force', { file })
    }
  }
  for (const folder of folders) onFile(folder, 'make the folder', () => mkdirSync(folder, { recursive: true }))
}

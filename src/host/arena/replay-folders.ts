import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../../core/errors.ts'
import type { BotSpec } from '../bots/spec.ts'
import { isFolder, listFolder, onFile } from '../files.ts'
import { fileNamesOf, shortNameOf } from './names.ts'
import { isSuite, nthSetup, type Plan } from './plan.ts'

/** A folder for each bot, and in a suite one inside it for each level. */
export function replayFoldersOf(root: string, plan: Plan<BotSpec>): string[][] {
  const levels = isSuite(plan) ? fileNamesOf(plan.venues.map(({ name = '' }) => name)) : ['']
  return fileNamesOf(plan.bots.map(shortNameOf)).map((bot) => levels.map((level) => join(root, bot, level)))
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

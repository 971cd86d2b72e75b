import { mkdirSync } from 'node:fs'
import { join, parse } from 'node:path'
import { InputError } from '../../core/errors.ts'
import type { BotSpec } from '../bots/open.ts'
import { isFolder, listFolder, onFile } from '../files.ts'
import { nthSetup, type Plan } from './plan.ts'

const NAME_CHARACTERS = 60

function folderNameOf(bot: BotSpec): string {
  const name = bot.kind === 'module' ? parse(bot.path).name : bot.name
  const safe = name.replace(/[^\p{L}\p{N}_.-]+/gu, '-').slice(-NAME_CHARACTERS)
  return safe.replace(/^[.-]+|[.-]+$/g, '') || 'bot'
}

/** A folder for each bot. Namesakes are numbered, even if they differ in case, as some file systems ignore it. */
export function replayFoldersOf(root: string, bots: readonly BotSpec[]): string[] {
  const used = new Set<string>()
  return bots.map((bot) => {
    const base = folderNameOf(bot)
    let name = base
    for (let number = 2; used.has(name.toLowerCase()); number++) name = `${base}-${number}`
    used.add(name.toLowerCase())
    return join(root, name)
  })
}

export function replayFileOf(folder: string, seed: number): string {
  return join(folder, `${seed}.replay`)
}

/** Refuses before any game is played, so that no result is lost to a folder that cannot be used. */
export function prepareReplayFolders(plan: Plan, mayOverwrite: boolean): void {
  const { replayFolders = [] } = plan
  for (const folder of mayOverwrite ? [] : replayFolders.filter(isFolder)) {
    const existing = new Set(listFolder(folder).map((name) => join(folder, name)))
    for (let index = 0; index < plan.games && existing.size > 0; index++) {
      const file = replayFileOf(folder, nthSetup(plan.setup, index).seed)
      if (existing.has(file)) throw new InputError('it exists already: choose another folder, or add --force', { file })
    }
  }
  for (const folder of replayFolders) onFile(folder, 'make the folder', () => mkdirSync(folder, { recursive: true }))
}

import { constants, copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../core/errors.ts'
import { definitionOf } from '../games/catalogue.ts'
import { hasEqualTeams } from '../games/definition.ts'
import { LANGUAGES } from '../host/bots/languages.ts'
import { builtFile } from '../host/built-file.ts'
import { isTaken, listFolder, listIfThere, onFile } from '../host/files.ts'
import { namesFolder } from './bot-options.ts'
import { commandLineOf } from './command-line.ts'
import { say } from './output.ts'

interface NewFlags {
  readonly lang: string
  readonly game: string
}

export function newBot(folder: string, { lang, game }: NewFlags): void {
  const definition = definitionOf(game)
  const isTeam = hasEqualTeams(definition)
  const wanted = lang.toLowerCase()
  const language = LANGUAGES.find(
    ({ id, title, extensions }) => [id, title.toLowerCase()].includes(wanted) || extensions.includes(`.${wanted}`),
  )
  if (!language) {
    throw new InputError(`--lang must be one of ${LANGUAGES.map(({ id }) => id).join(', ')}, not "${lang}"`)
  }
  if (folder === '') throw new InputError('a new bot needs a folder, as in "pacgum new my-bot"')
  const template = builtFile(`templates/${isTeam ? 'team/' : ''}${language.id}`)
  const files = listFolder(template)
  const hadFiles = listIfThere(folder).length > 0
  onFile(folder, 'write a bot there', () => {
    const file = files.map((name) => join(folder, name)).find(isTaken)
    if (file) throw new InputError('it exists already, and a new bot replaces nothing: choose another folder', { file })
    mkdirSync(folder, { recursive: true })
    for (const name of files) copyFileSync(join(template, name), join(folder, name), constants.COPYFILE_EXCL)
  })
  const main = join(folder, files.find((name) => /^bot\./i.test(name)) ?? '')
  // Among other files, or with a built-in bot's name, the folder alone would mean something else.
  const bot = hadFiles || !namesFolder(folder, definition.teams[0].role) ? main : folder
  say(`Wrote ${main}, a ${language.title} ${isTeam ? 'team' : 'bot'} to start from.`)
  say(`Watch it:   ${commandLineOf(['play', definition.id, '--bot', bot])}`)
  say(`Measure it: ${commandLineOf(['arena', definition.id, '--bot', bot])}`)
}

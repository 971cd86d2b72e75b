import type { Handout } from '../app/server-api.ts'
import { InputError } from '../core/errors.ts'
import { wholeNumberOf } from '../core/text.ts'
import { parseReplay } from '../formats/replay/replay-parser.ts'
import { exportSite } from '../host/web/export.ts'
import { lanAddresses } from '../host/web/gate.ts'
import { published, readHandout } from '../host/web/named-files.ts'
import { startServer } from '../host/web/server.ts'
import { botSettingsOf } from './bot-options.ts'
import { say, warn } from './output.ts'
import { describeResult } from './result.ts'

const DEFAULT_PORT = '1980'

export interface WebFlags {
  readonly port?: string
  readonly open: boolean
  readonly lan?: boolean
  readonly export?: string
  readonly storage?: string
  readonly moveTimeout?: string
}

/** Read now, so that a bad file is refused here and not in a browser. */
async function checkedHandout(files: readonly string[]): Promise<Handout> {
  const handout = await readHandout(files)
  if (handout.replay) parseReplay(handout.replay.text, files[0])
  return handout
}

async function exportTo(
  target: string,
  files: readonly string[],
  { port, lan, moveTimeout, storage }: WebFlags,
): Promise<void> {
  if (target === '') throw new InputError('--export needs a folder, or a name that ends in .zip')
  if (lan || (port ?? moveTimeout) !== undefined)
    throw new InputError('--export starts no server, and takes none of its options')
  const handout = files.length > 0 ? await checkedHandout(files) : undefined
  const storageName = exportSite(target, handout && published(handout), storage)
  handout?.playable?.content.notices.forEach(say)
  say(`Exported the page${handout ? ' and its files' : ''} to ${target}`)
  if (storageName !== storage)
    say(`Players keep their scores in a later version if you export it here again, or with --storage ${storageName}`)
}

export async function web(files: readonly string[], flags: WebFlags): Promise<void> {
  if (flags.export !== undefined) return exportTo(flags.export, files, flags)
  if (flags.storage !== undefined) throw new InputError('--storage goes with --export')
  const { lan = false } = flags
  const handout = await checkedHandout(files)
  const port = await startServer({
    files,
    handout,
    lan,
    port: wholeNumberOf('--port', flags.port ?? DEFAULT_PORT, 0, 65535),
    moveTimeout: botSettingsOf(flags).moveTimeout,
    onResult: (bot, game, result) => say(`${bot} played ${describeResult(game, result)}`),
    onRefusal: (reason) => warn(`pacgum: refused a bot: ${reason}`),
  })
  const url = `http://127.0.0.1:${port}/`
  say(`Pacgum is at ${url}`)
  for (const address of lan ? lanAddresses() : []) say(`Other devices can play at http://${address}:${port}/`)
  handout.playable?.content.notices.forEach(say)
  say(`Bots connect to ws://127.0.0.1:${port}/bot, and Ctrl-C stops the server.`)
  if (!flags.open) return
  const { default: open } = await import('open')
  await open(url).catch(() => warn('pacgum: could not start a browser: open the address yourself'))
}

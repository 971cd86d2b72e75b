import { InputError } from '../core/errors.ts'
import { wholeNumberOf } from '../core/text.ts'
import { parseReplay } from '../formats/replay-parser.ts'
import { exportSite } from '../host/web/export.ts'
import { lanAddresses } from '../host/web/gate.ts'
import { readHandout } from '../host/web/named-files.ts'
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
  readonly moveTimeout?: string
}

function exportTo(target: string, files: readonly string[], { port, lan, moveTimeout }: WebFlags): void {
  if (target === '') throw new InputError('--export needs a folder, or a name that ends in .zip')
  if (files.length > 0 || lan || (port ?? moveTimeout) !== undefined) {
    throw new InputError('--export writes the page alone, and takes no files or server options')
  }
  exportSite(target)
  say(`Exported the page to ${target}`)
}

export async function web(files: readonly string[], flags: WebFlags): Promise<void> {
  if (flags.export !== undefined) return exportTo(flags.export, files, flags)
  const { lan = false } = flags
  // Read now, so that a bad file is refused here and not in a browser.
  const handout = await readHandout(files)
  const { replay, playable } = handout
  if (replay) parseReplay(replay.text, files[0])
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
  playable?.content.notices.forEach(say)
  say(`Bots connect to ws://127.0.0.1:${port}/bot, and Ctrl-C stops the server.`)
  if (!flags.open) return
  const { default: open } = await import('open')
  await open(url).catch(() => warn('pacgum: could not start a browser: open the address yourself'))
}

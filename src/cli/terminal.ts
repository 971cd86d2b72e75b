import { App } from '../app/app.ts'
import type { Content } from '../app/choosing/content.ts'
import type { Platform, Scene } from '../app/scene.ts'
import { Storage } from '../app/storage/storage.ts'
import { InputError } from '../core/errors.ts'
import type { GameDefinition } from '../games/definition.ts'
import { readContent } from '../host/content.ts'
import { fileStore } from '../host/file-store.ts'
import { randomSeed } from '../host/random.ts'
import { nowMs } from '../terminal/device/clock.ts'
import { runTerminal } from '../terminal/run.ts'
import { terminalOutlet } from './outlet.ts'
import { warn } from './output.ts'

const LEAST_SPEED = 0.05
const MOST_SPEED = 100

export interface DisplayFlags {
  readonly ascii?: boolean
  readonly speed?: string
  readonly mute?: boolean
}

export interface TerminalLaunch {
  /** What to do instead, if there is no terminal. */
  readonly without: string
  /** What lies over the main menu at the start. */
  scenes(app: App): Scene[]
  /** Whether the program ends once those scenes have. */
  readonly quitsAtMenu?: boolean
  readonly readContent?: (definition: GameDefinition) => Promise<Content>
  readonly platform?: Partial<Platform>
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true && process.env.TERM !== 'dumb'
}

function speedOf({ speed = '1' }: DisplayFlags): number {
  const value = /^\d*\.?\d+$/.test(speed) ? Number(speed) : Number.NaN
  if (value >= LEAST_SPEED && value <= MOST_SPEED) return value
  throw new InputError(`--speed must be a number from ${LEAST_SPEED} to ${MOST_SPEED}, not "${speed}"`)
}

export async function runInTerminal(flags: DisplayFlags, launch: TerminalLaunch): Promise<void> {
  const speed = speedOf(flags)
  if (!hasTerminal()) throw new InputError(`this needs a terminal; ${launch.without}`)
  const notices = new Set<string>()
  const display = {
    isAscii: flags.ascii === true,
    quitsAtMenu: launch.quitsAtMenu === true,
    ringsBell: false,
    isSmooth: false,
    copied: '',
  }
  const app = new App({
    storage: new Storage(fileStore),
    readContent: launch.readContent ?? readContent,
    startsMuted: flags.mute,
    hasOnlyBell: true,
    canQuit: true,
    // The arrows and the letters.
    mostPlayers: 2,
    get isSmooth() {
      return display.isSmooth
    },
    speed,
    randomSeed,
    now: nowMs,
    onEvents: (events) => {
      display.ringsBell ||= events.some(({ type }) => type === 'death' || type === 'caught')
    },
    outlet: terminalOutlet,
    onNotice: (text) => notices.add(text),
    copy: (text) => void (display.copied = text),
    ...launch.platform,
  })
  app.open(...launch.scenes(app))
  try {
    const signalCode = await runTerminal(app, display)
    if (signalCode !== undefined) process.exitCode = signalCode
  } finally {
    // They showed for a few seconds only, and may say where a file went.
    notices.forEach(warn)
  }
}

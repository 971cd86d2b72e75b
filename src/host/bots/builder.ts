import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join, sep } from 'node:path'
import type { Readable } from 'node:stream'
import which from 'which'
import { excerpt } from '../../bots/protocol.ts'
import { InputError, messageOf } from '../../core/errors.ts'
import { Scratch } from '../scratch.ts'
import { GAME_ALLOWANCE } from './isolation/allowance.ts'
import { makeMaster, masterIn } from './isolation/master.ts'
import { type BotRoom, buildRoom, copyIn, ownRoom } from './isolation/room.ts'
import { readLines } from './lines.ts'
import type { BotSpec, BuiltBot, Launch } from './spec.ts'
import { type BuildTools, brokenBot, needsBuild, type UnbuiltBot, whyUnfit } from './spec.ts'

const BUILD_MINUTES = 5
const LOG_LINES = 200
const LINE_BYTES = 1000
const REASON_CHARACTERS = 200
const ERROR = /\berror\b/i

/** The line that says most: the linker's, the first error, or else the last words. */
function complaintIn(log: readonly string[]): string | undefined {
  const patterns = [/undefined reference|multiple definition/, ERROR]
  const found = patterns.flatMap((pattern) => log.find((line) => pattern.test(line)) ?? [])
  return (found.at(0) ?? log.findLast((line) => line.trim() !== ''))?.trim()
}

/** Builds bots in scratch folders, so that nothing is written among their sources. */
export class Builder {
  private readonly scratch = new Scratch()
  private readonly running = new Map<() => void, Promise<unknown>>()
  private isStopped = false

  /** A build that fails gives a broken bot. */
  async build(spec: BotSpec): Promise<BuiltBot> {
    if (!needsBuild(spec)) return spec
    const { name, folder, contest } = spec
    const scratch = this.scratch.newFolder()
    if (spec.kind === 'unbuilt')
      return this.buildIn(ownRoom(folder), spec, { scratch, usersFolder: folder ?? '.', contest })
    try {
      const { master, spec: found } = makeMaster(spec, scratch)
      const output = join(master.root, 'built')
      mkdirSync(output)
      const tools = {
        scratch: output,
        usersFolder: '.',
        contest,
        memoryMegabytes: master.sandbox && GAME_ALLOWANCE.memoryMegabytes,
      }
      const bot = found.kind === 'unbuilt' ? await this.buildIn(buildRoom(master), found, tools) : (found as BuiltBot)
      return { ...bot, name, folder, ...(bot.kind === 'program' && { master }) }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      return brokenBot(spec, whyUnfit(error, error.message.replaceAll(copyIn(masterIn(scratch)) + sep, '')))
    }
  }

  /** Fails the builds under way, and any later ones. */
  async stop(): Promise<void> {
    this.isStopped = true
    for (const kill of this.running.keys()) kill()
    await Promise.allSettled(this.running.values())
  }

  /** Also removes all that was built. */
  async close(): Promise<void> {
    await this.stop()
    this.scratch.remove()
  }

  private async buildIn(room: BotRoom, spec: UnbuiltBot, tools: Omit<BuildTools, 'run'>): Promise<BuiltBot> {
    const { name, folder, language, mayBeGhostBot } = spec
    const contest = spec.needsContest && tools.contest
    const log: string[] = []
    const tidy = (line: string): string => room.tidy(line).replaceAll(tools.scratch + sep, '')
    try {
      const launch = await spec.build({ ...tools, run: (tool) => this.run(tool, room, log, tidy) })
      return { kind: 'program', name, folder, language, mayBeGhostBot, contest, launch }
    } catch (error) {
      const reason = `did not build: ${excerpt(messageOf(error), REASON_CHARACTERS)}`
      return { kind: 'broken', name, folder, language, contest, reason, log }
    }
  }

  private async run(tool: Launch, room: BotRoom, log: string[], tidy: (line: string) => string): Promise<string> {
    if (this.isStopped) throw new Error('it was stopped')
    if (tool.args && !which.sync(tool.program, { nothrow: true }))
      throw new Error(`${tool.program} is not installed, or not on the PATH`)
    let breach: string | undefined
    const stop = (reason: string): void => {
      breach ??= `the build ${reason}`
      kill()
    }
    const { child, kill, checkLimits } = room.start(tool, ['ignore', 'pipe', 'pipe'], stop)
    let lastOutput = ''
    let hasError = false
    for (const stream of [child.stdout, child.stderr] as Readable[]) {
      readLines(stream, LINE_BYTES, (line) => {
        if (stream === child.stdout) lastOutput = line
        // The first error says most, so a long log is cut after it, and not before.
        if (log.length === LOG_LINES && hasError) return
        const text = excerpt(tidy(line).replaceAll('\t', '    '), LINE_BYTES)
        hasError ||= ERROR.test(text)
        if (log.push(text) > LOG_LINES) log.shift()
      })
    }
    const clock = setTimeout(stop, BUILD_MINUTES * 60_000, `took over ${BUILD_MINUTES} minutes`)
    const closed = once(child, 'close')
    this.running.set(kill, closed)
    try {
      const [code, signal] = await closed
      checkLimits?.()
      if (code === 0 && !breach) return lastOutput
      throw new Error(breach ?? complaintIn(log) ?? `the build ended with ${signal ?? `code ${code}`}`)
    } finally {
      clearTimeout(clock)
      this.running.delete(kill)
    }
  }
}

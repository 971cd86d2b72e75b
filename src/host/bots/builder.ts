import { once } from 'node:events'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { excerpt } from '../../bots/protocol.ts'
import { messageOf } from '../../core/errors.ts'
import { readLines } from './lines.ts'
import { spawnTree } from './process-tree.ts'
import { Scratch } from './scratch.ts'
import type { BotSpec, BuiltBot, Launch } from './spec.ts'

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
    if (spec.kind !== 'unbuilt') return spec
    const { name, folder, language, mayBeGhostBot } = spec
    const log: string[] = []
    try {
      const scratch = this.scratch.newFolder()
      const run = (tool: Launch): Promise<string> =>
        this.run(tool, folder, log, (line) => line.replaceAll(join(scratch, '/'), ''))
      return { kind: 'program', name, folder, language, mayBeGhostBot, launch: await spec.build({ scratch, run }) }
    } catch (error) {
      const reason = `did not build: ${excerpt(messageOf(error), REASON_CHARACTERS)}`
      return { kind: 'broken', name, folder, language, reason, log }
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

  private async run(
    tool: Launch,
    cwd: string | undefined,
    log: string[],
    tidy: (line: string) => string,
  ): Promise<string> {
    if (this.isStopped) throw new Error('it was stopped')
    const { child, kill } = spawnTree(tool, { cwd, stdio: ['ignore', 'pipe', 'pipe'] })
    let lastOutput = ''
    let isLate = false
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
    const clock = setTimeout(() => {
      isLate = true
      kill()
    }, BUILD_MINUTES * 60_000)
    const closed = once(child, 'close')
    this.running.set(kill, closed)
    try {
      const [code, signal] = await closed
      if (code === 0) return lastOutput
      if (isLate) throw new Error(`the build took over ${BUILD_MINUTES} minutes`)
      throw new Error(complaintIn(log) ?? `the build ended with ${signal ?? `code ${code}`}`)
    } catch (error) {
      const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT'
      throw isMissing ? new Error(`${tool.program} is not installed, or not on the PATH`) : error
    } finally {
      clearTimeout(clock)
      this.running.delete(kill)
    }
  }
}

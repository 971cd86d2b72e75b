import { MultiBar } from 'cli-progress'
import { printable } from '../../core/text.ts'
import { warn } from '../output.ts'

/** All that goes to standard error while games run: a bar, on a terminal, and what the bots print. */
export interface ProgressBar {
  advance(): void
  print(line: string): void
  stop(): void
}

export function startProgress(total: number, things: string): ProgressBar {
  const { stderr } = process
  if (!stderr.isTTY) return { advance() {}, print: warn, stop() {} }
  const display = new MultiBar({
    stream: stderr,
    format: `[{bar}] {value}/{total} ${things}, {duration_formatted}`,
    barsize: 30,
    clearOnComplete: true,
    // Leaves the terminal's modes alone, so that nothing needs restoring however we end.
    linewrap: true,
    forceRedraw: true,
  })
  const bar = display.create(total, 0)
  return {
    advance: () => bar.increment(),
    print(line) {
      display.log(`${printable(line)}\n`)
      display.update()
    },
    stop: () => display.stop(),
  }
}

// A process of its own. It is told a bot's id and the time when the bot starts, and the negative id when the bot is gone.
// Its input closes however Pacgum ends, and it then kills the bots that are left.
import { spawnSync } from 'node:child_process'
import { createInterface } from 'node:readline'
import { killTree } from './process-tree.ts'
import { orphanKillerOf } from './windows.ts'

const living = new Map<number, number>()
for await (const line of createInterface({ input: process.stdin })) {
  const [pid, startedAt] = line.split(' ').map(Number)
  if (pid > 0) living.set(pid, startedAt)
  else living.delete(-pid)
}
for (const pid of living.keys()) killTree(pid)
if (process.platform === 'win32' && living.size > 0)
  spawnSync('powershell', ['-NoProfile', '-Command', orphanKillerOf(living)], { stdio: 'ignore', windowsHide: true })

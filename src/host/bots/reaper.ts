// A process of its own. It is told a bot's id when the bot starts, and the negative when the bot is gone.
// Its input closes however Pacgum ends, and it then kills the bots that are left.
import { createInterface } from 'node:readline'
import { killTree } from './process-tree.ts'

const living = new Set<number>()
for await (const line of createInterface({ input: process.stdin })) {
  const pid = Number(line)
  if (pid > 0) living.add(pid)
  else living.delete(-pid)
}
for (const pid of living) killTree(pid)

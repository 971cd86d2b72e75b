// Answers at once, so that only the protocol is measured.
import { createInterface } from 'node:readline'

createInterface({ input: process.stdin }).on('line', (line) => {
  const { type, turn } = JSON.parse(line)
  if (type === 'turn') console.log(JSON.stringify({ turn, move: 'left' }))
})

// Plays over a WebSocket while the page shows the game. It needs the `ws` package.
//   pacgum web
//   node websocket-bot.js "ws://127.0.0.1:1980/bot?game=arcade&name=Walker"
import { legalMoves, mazeDistance, moveTowards, nearestTile, tileAfter } from 'pacgum'
import WebSocket from 'ws'

function choose(view) {
  const hunters = view.ghosts.filter((ghost) => !ghost.harmless && ghost.frightenedTicks === 0)
  const safety = (move) => Math.min(4, ...hunters.map((ghost) => mazeDistance(view, tileAfter(view, move), ghost)))
  const toDot = moveTowards(view, nearestTile(view, '.o'))
  return [toDot, ...legalMoves(view)].sort((a, b) => safety(b) - safety(a))[0]
}

const socket = new WebSocket(process.argv[2] ?? 'ws://127.0.0.1:1980/bot?game=arcade&name=Walker')

socket.on('message', (text) => {
  const { type, turn, view, result } = JSON.parse(text)
  if (type === 'turn') socket.send(JSON.stringify({ turn, move: choose(view) }))
  if (type === 'end') console.log(`${result.outcome} with ${result.score} points`)
})
socket.on('error', (error) => console.error(`Is "pacgum web" running? ${error.message}`))
socket.on('close', (code, reason) => {
  if (reason.length > 0) console.error(String(reason))
  process.exitCode = code === 1000 ? 0 : 1
})

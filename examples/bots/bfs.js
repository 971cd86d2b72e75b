// Breadth-first search: the fewest moves to a dot. It takes no notice of ghosts, so try it on the level with none.
//   pacgum play berkeley --level maze --bot bfs.js
const PACMAN = 0

/** The shortest list of moves that eats a dot, or an empty one if there is none. */
function shortestWayToDot(start) {
  // Each entry is a game, and the moves that led to it. Shorter ways are always ahead of longer ones.
  const queue = [{ game: start, moves: [] }]
  // Equal positions have the same key, however they were reached. Each needs only one visit.
  const visited = new Set([start.key()])

  for (const { game, moves } of queue) {
    if (game.dotsLeft < start.dotsLeft) return moves
    for (const move of game.legalMoves(PACMAN)) {
      const next = game.successor(PACMAN, move)
      if (visited.has(next.key())) continue
      visited.add(next.key())
      queue.push({ game: next, moves: [...moves, move] })
    }
  }
  return []
}

export default () => {
  let plan = []
  return {
    move({ simulate }) {
      if (plan.length === 0) plan = shortestWayToDot(simulate())
      return plan.shift() ?? 'stay'
    },
  }
}

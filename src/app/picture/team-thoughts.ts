import type { Playthrough } from '../play/playthrough.ts'
import type { ToldThoughts } from './thinking.ts'

/** What the bot of one agent of a team thought at its latest turn, or at the one that is due. */
export function thoughtsOfAgent(playthrough: Playthrough, seat: number, who: string): ToldThoughts {
  const { game, definition, inputs } = playthrough
  const { agents = [], mover = 0 } = game.view()
  const latest = game.tick - ((mover - seat + agents.length) % agents.length)
  const tick = latest < inputs.length ? latest : latest - agents.length
  const team = definition.teams.find(({ seats }) => seats.includes(seat))
  return { name: `${team?.name} ${who}, agent ${seat}`, thoughts: playthrough.thoughtsAt(tick) }
}

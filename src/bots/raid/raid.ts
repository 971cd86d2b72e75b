import type { SyncBotFactory, TeamTurn } from '../bot.ts'
import { moveTowards, nearestTile } from '../navigation.ts'

const LOAD = 3

/** Each agent fetches a few dots and takes them home. */
export const raidBot: SyncBotFactory<TeamTurn> = () => ({
  move({ view, agent }) {
    const { carrying, start, team } = view.agents[agent]
    const isAway = (x: number): boolean => x < view.tiles[0].length >> 1 === (team === 'blue')
    const tiles = view.tiles.map((row) => row.replace(/\./g, (dot, x) => (isAway(x) ? dot : ' ')))
    return moveTowards(view, (carrying < LOAD && nearestTile({ ...view, tiles }, '.')) || start)
  },
})

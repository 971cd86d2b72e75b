import { NONE } from '../../core/direction.ts'
import type { FigureSource } from '../../core/figures.ts'
import { FRAMES_PER_SECOND, SECONDS_SHOWN } from './fruit.ts'
import type { ArcadeGame } from './game.ts'
import { TILE_PIXELS } from './pixels.ts'
import { OFF } from './round.ts'
import { CYCLE_LENGTH } from './speeds.ts'

export const ARCADE_FIGURES: FigureSource = {
  ofGame(game: ArcadeGame, out) {
    const { pacman, round, rules, maze } = game
    out.place('pacman', pacman.x / TILE_PIXELS + maze.board.margin, pacman.y / TILE_PIXELS)
    out.add('pacman heading', pacman.direction, NONE)
    out.count('pacman rest', pacman.rest, 2)
    out.add('pacman stride', pacman.normalCursor % CYCLE_LENGTH, CYCLE_LENGTH)
    out.add('pacman stride in a fright', pacman.frightCursor % CYCLE_LENGTH, CYCLE_LENGTH)
    out.count('frames still', round.stillFrames + 1, 6)
    out.add('frame in the second', (game.tick - game.ticksAway) % FRAMES_PER_SECOND, FRAMES_PER_SECOND)
    out.flag('is an odd frame', round.frame % 2 === 1)
    out.count('frames frozen', game.phase === 'frozen' ? game.phaseEnd - game.tick : 0, FRAMES_PER_SECOND)
    out.add('mode', round.modeIndex, rules.modeSwitches.length)
    out.count('frames left in the mode', Math.max(0, round.modeFramesLeft), 10 * FRAMES_PER_SECOND)
    out.add('fright', round.frightHalfTicks, rules.frightHalfTicks)
    out.count('points for a ghost', round.frightHalfTicks > 0 ? round.ghostPoints : 0, 800)
    out.add('frames with no dot', round.noDotFrames, rules.noDotFrames)
    out.flag('has just eaten', round.isNoDotTimerHeld)
    out.flag('is a recount due', round.isRecountDue)
    out.count('dots since the death', round.sharedDotCount - OFF, 30)
    out.count('dots at the start', maze.dotsTotal, 244)
    out.add('dots left at the next fruit', Math.max(0, game.fruitAt), maze.dotsTotal)
    out.add('fruit seconds', round.fruitSeconds, SECONDS_SHOWN)
    out.count('points to the extra life', game.bonusLifeAt === OFF ? 0 : game.bonusLifeAt - game.score, 10_000)
  },
  ofGhost: (game: ArcadeGame, ghost, out) => game.ghosts[ghost].tell(out, game),
}

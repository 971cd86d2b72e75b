import { describeGhostFailure, isFailure, type Result } from '../../core/result.ts'
import { FIRST_SEAT } from '../../core/seats.ts'
import { capitalised, counted } from '../../core/text.ts'
import type { Help } from '../../formats/replay/save.ts'
import { nameOfPlayer } from '../picture/line-up.ts'
import type { Attempt } from '../play/attempt.ts'
import type { EndScreen, GameScreen } from '../screens.ts'
import { type Words, withContest } from './contest-words.ts'

const HELP_WORDS: Readonly<Record<Help['kind'], string>> = {
  rewind: 'the game was rewound',
  bot: 'a bot played',
  speed: 'the speed was changed',
  replay: 'it was taken over from a replay',
}

function explain({ outcome, reason }: Result, { picture, hud: { levelCount } }: GameScreen): string {
  if (outcome === 'won')
    return levelCount > 1 ? `You cleared the last of ${counted(levelCount, 'level')}.` : 'You cleared the maze.'
  if (outcome === 'lost') return picture.view.lives > 0 ? 'The time ran out.' : 'The ghosts got you.'
  return outcome === 'unfinished' ? (reason ?? 'You ended the game.') : `The bot failed (${outcome}): ${reason}`
}

function standingOf({ help, earned, place, hasHighscores }: Attempt): string[] {
  if (!hasHighscores) return []
  if (earned <= 0 && help) return [`Not entered in the highscores: ${HELP_WORDS[help.kind]}.`]
  if (earned <= 0) return earned < 0 ? ['Only a score above 0 makes the top ten.'] : []
  const standing = place >= 0 ? 'You made the top ten!' : 'Not enough for the top ten.'
  return help ? [`What counts is the ${earned} from before ${HELP_WORDS[help.kind]}.`, standing] : [standing]
}

function versusWords(scores: readonly number[], isFinished: boolean): Words {
  const score = Math.max(...scores)
  const isDraw = scores.indexOf(score) !== scores.lastIndexOf(score)
  const winner = isDraw ? 'A draw' : `Player ${scores.indexOf(score) + 1} wins!`
  return {
    isVictory: isFinished && !isDraw,
    title: isFinished ? winner : 'Game ended',
    score,
    lines: [scores.map((points, player) => `${nameOfPlayer(player)} scored ${points}`).join(', ')],
  }
}

function ghostWords({ outcome, score }: Result): Words {
  const isVictory = outcome === 'lost'
  const lines = [isVictory ? "That was all of Pac-Man's score. Can you hold him to less?" : 'Pac-Man got away.']
  return { isVictory, title: isVictory ? 'You caught him!' : 'Game over', score, lines }
}

/** Where the game ended, and the number by which it can be played again. */
export function describePlace({ backdrop: { hud, picture }, result }: EndScreen): string {
  const isNumbered = hud.levelLabel === `${picture.view.level}`
  const place = hud.levelCount > 1 ? `Level ${hud.levelLabel}. ` : isNumbered ? '' : `In the maze "${hud.levelLabel}". `
  return `${place}Game number ${result.seed}`
}

/** The result is the first team's. It is a victory if a person who played has won. */
function teamWords({ outcome, reason }: Result, { picture, hud: { players }, isAutopilot }: GameScreen): Words {
  const { mode, definition } = picture
  const [first, second] = definition.teams.map(({ name }) => name)
  const isAlone = !isAutopilot && mode.pilots[FIRST_SEAT] === 'player'
  const failure = isFailure({ outcome }) ? `${first} failed (${outcome}): ${reason}` : reason
  const winner = outcome === 'won' ? first : outcome === 'lost' || isFailure({ outcome }) ? second : undefined
  const title = winner ? `${capitalised(winner)} wins!` : outcome === 'drawn' ? 'A draw' : 'Game ended'
  const tally = `${capitalised(first)} brought home ${counted(players[0].score, 'dot')}, and ${second} ${players[1].score}.`
  return {
    isVictory: isAlone ? winner === first : winner !== undefined,
    title: isAlone && winner === first ? 'Your team wins!' : title,
    score: Math.max(...players.map(({ score }) => score)),
    lines: [tally, ...(failure ? [capitalised(failure)] : [])],
  }
}

function ordinaryWords(result: Result, attempt: Attempt, backdrop: GameScreen): Words {
  const { outcome, score, scores } = result
  const isFinished = outcome === 'won' || outcome === 'lost'
  if (backdrop.picture.teams) return teamWords(result, backdrop)
  if (scores) return versusWords(scores, isFinished)
  if (isFinished && attempt.playthrough.mode.pilots[FIRST_SEAT] === 'autopilot') return ghostWords(result)
  const failure = describeGhostFailure(result)
  const lines = [explain(result, backdrop), ...(failure ? [`The ${failure}`] : []), ...standingOf(attempt)]
  return { isVictory: outcome === 'won', title: outcome === 'won' ? 'Victory!' : 'Game over', score, lines }
}

/** What the end screen says of a game. */
export function endWordsOf(result: Result, attempt: Attempt, backdrop: GameScreen): Words {
  return withContest(ordinaryWords(result, attempt, backdrop), result, attempt)
}

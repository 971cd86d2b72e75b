import { type Game, isOver } from '../../core/game.ts'
import { isFailure, isForfeit, type Outcome, type Result, resultOf, type Stop } from '../../core/result.ts'
import { counted } from '../../core/text.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { type GameDefinition, hasEqualTeams } from '../../games/definition.ts'
import { startGame } from '../../games/setup.ts'
import { checksumOf, type Replay } from './replay.ts'

export interface Verdict {
  readonly ok: boolean
  /** What the inputs really lead to. A game that its rules did not end is `unfinished`. */
  readonly result: Result
  /** The first thing that differs from the file. */
  readonly difference?: string
  /** Why the file says that such a game was stopped. Playing it again cannot show that. */
  readonly unchecked?: Stop
}

/** An arena may count a game as won once a level is cleared, and a bot may fail at any time. */
function claimedStop(game: Game, { outcome, reason }: Result, hasRival: boolean): Stop | undefined {
  const isPossible =
    outcome === 'won' ? game.phase === 'cleared' || hasRival : outcome !== 'lost' && outcome !== 'drawn'
  const isNews = outcome !== 'unfinished' || reason !== undefined
  return !isOver(game) && isPossible && isNews ? { outcome, reason } : undefined
}

function resultDifference(found: Result, recorded: Result): string | undefined {
  const keys = ['ticks', 'outcome', 'score', 'level', 'deaths', 'seed', 'scores'] as const
  const key = keys.find((name) => String(found[name]) !== String(recorded[name]))
  return key && `the result's ${key} differs: recorded ${String(recorded[key])}, found ${String(found[key])}`
}

export function describeUnchecked({ outcome, reason }: Stop): string {
  return `The file also says "${outcome}${reason === undefined ? '' : `: ${reason}`}", which cannot be checked.`
}

/** An outcome is the first team's, which needs saying where the teams are equal. */
export function describeOutcome({ field, teams }: GameDefinition, { outcome }: Stop): string {
  if (!field || outcome === 'drawn' || outcome === 'unfinished') return outcome
  return outcome === 'lost' ? `${teams[1].name} won` : `${teams[0].name} ${outcome}`
}

const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = {
  won: 'A win',
  lost: 'Game over',
  drawn: 'A draw',
  unfinished: 'The game stopped here',
  timeout: 'The bot took too long',
  crashed: 'The bot crashed',
  invalid: 'The bot gave a wrong answer',
}

/** A sentence for a player. */
export function describeEnding(result: Result, { field, teams }: GameDefinition): string {
  const { outcome, score, scores } = result
  if (field && (isFailure(result) || isForfeit(result)))
    return `A win for ${teams[Number(isFailure(result))].name}, by forfeit.`
  const hasWinner = field && (outcome === 'won' || outcome === 'lost')
  if (hasWinner) return `A win for ${teams[Number(outcome === 'lost')].name}, by ${counted(Math.abs(score), 'point')}.`
  return `${OUTCOME_WORDS[outcome]}, with ${scores ? `${scores.join(' to ')} points` : counted(score, 'point')}.`
}

/** For the end of a replay that is watched. */
export function describeVerdict({ result, difference, unchecked }: Verdict, definition: GameDefinition): string {
  if (difference !== undefined) return `Not the recorded game: ${difference}`
  const ending = describeEnding(result, definition)
  return unchecked ? `${ending} ${describeUnchecked(unchecked)}` : ending
}

export function verifyReplay(replay: Replay): Verdict {
  const { inputs, checkpoints } = replay
  const game = startGame(replay.setup)
  let difference: string | undefined
  let checked = 0
  while (game.tick < inputs.length && !isOver(game)) {
    game.step(inputs.at(game.tick))
    const isLast = game.tick === inputs.length || isOver(game)
    if (difference !== undefined || (game.tick % checkpoints.every !== 0 && !isLast)) continue
    const recorded = checkpoints.sums[checked++] ?? 'none'
    const found = checksumOf(game)
    if (found !== recorded)
      difference = `checkpoint ${checked}, at tick ${game.tick}, differs: recorded ${recorded}, found ${found}`
  }
  if (game.tick < inputs.length)
    difference ??= `the game ends at tick ${game.tick}, but the inputs go on to ${inputs.length}`
  if (checked < checkpoints.sums.length)
    difference ??= `the inputs end at tick ${game.tick}, before checkpoint ${checked + 1}`
  const result = resultOf(game, replay.setup.seed)
  const unchecked = claimedStop(game, replay.result, hasEqualTeams(definitionOf(replay.setup.game)))
  difference ??= resultDifference({ ...result, ...unchecked }, replay.result)
  return { ok: difference === undefined, result, difference, unchecked }
}

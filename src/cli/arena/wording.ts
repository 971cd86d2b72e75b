import { OUTCOMES, type Outcome } from '../../core/result.ts'
import type { Role } from '../../core/seats.ts'
import { counted } from '../../core/text.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { OptionSpec, OptionValue } from '../../games/definition.ts'
import { countLevels } from '../../games/setup.ts'
import type { Verdict } from '../../host/arena/comparison.ts'
import { culpritOf } from '../../host/arena/failures.ts'
import type { ArenaPlan, Entrant } from '../../host/arena/plan.ts'
import { isSuite } from '../../host/arena/plan.ts'
import { type Appearance, countMoves, opponentOf } from '../../host/arena/records.ts'
import type { Tally } from '../../host/arena/statistics.ts'
import type { Standing, Summary } from '../../host/arena/summary.ts'
import { columnsOf } from '../../host/arena/summary.ts'

/** More than this share of a ghost bot's answers astray is worth a word. */
const ASTRAY_SHARE = 0.1

const PACMAN_RANKING =
  'ranked by win rate, then by mean score. The bar is the 95% interval: the win rates that fit these games. A game is failed if the bot crashed, ran out of time or gave no valid move.'
/** For bots that meet no other. */
export const LONE_RANKING = `All played the same seeds, and are ${PACMAN_RANKING} Choose a bot to see where it died, and to watch its games.`

const ROLE_WORDS = {
  pacman: {
    noun: 'Pac-Man bot',
    head: 'Pac-Man bot',
    rate: 'Win rate',
    score: 'Mean score',
    scores: 'Scores',
    points: 'points',
    whoseScore: 'its',
    deaths: 'Where it died',
    noDeaths: 'Nowhere: it was never caught.',
    ranking: `Each played every ghost bot on the same seeds. They are ${PACMAN_RANKING} Choose a bot to watch its games.`,
  },
  ghosts: {
    noun: 'ghost bot',
    head: 'Ghost bot',
    rate: 'Win rate',
    score: 'Conceded',
    scores: 'Scores conceded',
    points: 'points conceded',
    whoseScore: "Pac-Man's",
    deaths: 'Where it caught Pac-Man',
    noDeaths: 'Nowhere.',
    ranking:
      'The ghosts win when Pac-Man loses. They are ranked by win rate, then by the mean score that they conceded, the lower the better. A bot that fails loses that game, with a score worse than any other.',
  },
  team: {
    noun: 'team',
    head: 'Team',
    rate: 'Points',
    score: 'Mean lead',
    scores: 'Leads',
    points: 'points',
    whoseScore: 'its',
    deaths: 'Where it was caught',
    noDeaths: 'Nowhere: it was never caught.',
    ranking:
      'Each pair played every level and seed from both sides. A win is a point, and a draw half of one. The bar is the 95% interval: the shares of the points that fit these games. A team that crashes, runs out of time or gives no valid move loses that game. Choose a team to watch its games.',
  },
} satisfies Record<Role, object>

const OPPONENT_WORDS = {
  ...ROLE_WORDS.team,
  noun: 'opponent',
  head: 'Opponent',
  ranking: 'The teams played these, and not each other, so no result depends on a classmate.',
}

/** All that is said differently of one team's bots. */
export const wordsFor = ({ team, isOpponent }: Entrant): (typeof ROLE_WORDS)[Role] =>
  isOpponent ? OPPONENT_WORDS : ROLE_WORDS[team.role]

/** Each is followed by the other bot's name. */
export const VERDICTS: Readonly<Record<Verdict, string>> = {
  'wins more': 'wins more than',
  'fails less': 'loses less to failures than',
  'scores more': 'scores more than',
  'scores less': 'scores less than',
  'concedes less': 'concedes less than',
  'concedes more': 'concedes more than',
  same: 'has the same results as',
  'too close': 'cannot be told apart from',
}

/** Never -0. */
export const rounded = (value: number): string => String(Number(value.toFixed(0)))
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`
export const rateAndScoreOf = ({ games, share, meanScore }: Tally): string =>
  games === 0 ? '-' : `${percent(share)} (${rounded(meanScore)})`
export const intervalOf = ({ shareInterval }: Tally): string => shareInterval.map(percent).join(' to ')
export const signed = (points: number): string =>
  `${points < 0 ? '-' : '+'}${Math.abs(points).toFixed(Math.abs(points) < 10 ? 1 : 0)}`
export const pValue = (p: number): string => (p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(p < 0.1 ? 3 : 2)}`)

export function duration(ms: number): string {
  return `${ms.toFixed(ms < 0.1 ? 3 : ms < 1 ? 2 : ms < 10 ? 1 : 0)} ms`
}

/** Undefined if the game's own name says what was played. */
export function levelsIn(plan: ArenaPlan): string | undefined {
  const [{ name, setup }] = plan.venues
  if (isSuite(plan)) return `a suite of ${counted(plan.venues.length, 'level')}`
  return name && `${!setup.levels ? 'config' : setup.levels.length > 1 ? 'levels' : 'level'} ${name}`
}

/** Whether the level on which a game ended is worth a word. */
export const spansLevels = (plan: ArenaPlan): boolean => !isSuite(plan) && countLevels(plan.venues[0].setup) > 1

export function optionsIn(
  plan: ArenaPlan,
  word = ({ key }: OptionSpec, value: OptionValue): string => `${key} ${value}`,
): string[] {
  const [{ setup, stopRules }] = plan.venues
  // Those of a suite by number are its levels, and not settings.
  const isByNumber = plan.venues.some((venue) => venue.setup.level !== setup.level)
  return [
    ...definitionOf(setup.game).options.map((option) => word(option, setup.options[option.key])),
    ...(setup.level > 1 && !isByNumber ? [`from level ${setup.level}`] : []),
    ...(stopRules.stopAfter && !isByNumber ? [`won after ${counted(stopRules.stopAfter, 'level')}`] : []),
    ...(plan.settings.keepState ? ['state kept'] : []),
  ]
}

export function seedsIn({ plan, fixtures }: Summary): string {
  const [first, last] = [fixtures[0].seed, fixtures.at(-1)?.seed]
  const { secret } = plan.venues[0].setup
  const late = plan.entrants.filter(({ laterDice }) => laterDice).length
  const later = late > 0 ? `, and new dice for ${counted(late, 'bot')} that came later` : ''
  return (last === first ? `seed ${first}` : `seeds ${first} to ${last}`) + (secret ? `, secret ${secret}${later}` : '')
}

/** Its seed, and in a suite its level, and perhaps its opponent. */
export function gameNameOf(own: Appearance, namesOpponent: boolean): string {
  const { seed, levelName } = own.game.fixture
  const opponent = namesOpponent ? opponentOf(own)?.entrant.bot.name : undefined
  const side = own.side.role === 'team' ? ` as ${own.side.name}` : ''
  return `${seed}${levelName ? ` on ${levelName}` : ''}${side}${opponent ? ` against ${opponent}` : ''}`
}

export function hasSeveralOpponents({ played }: Standing): boolean {
  return played.some((own) => opponentOf(own)?.entrant !== opponentOf(played[0])?.entrant)
}

/** What a comparison's `onlyWins` count. */
export function onlyWinsWordsOf(plan: ArenaPlan, standing: Standing): string {
  if (hasSeveralOpponents(standing) || plan.sides) return 'seeds on which each won more'
  return `${isSuite(plan) ? 'games' : 'seeds'} won by only one`
}

export function describeEntrants(summary: Summary): string {
  const { rankings } = summary
  const nounOf = (standing: Standing): string => (columnsOf(summary) ? wordsFor(standing).noun : 'bot')
  return rankings.map((standings) => counted(standings.length, nounOf(standings[0]))).join(' against ')
}

/** What a cross-table's cells hold. */
export function crossFigureOf({ plan, rankings }: Summary, figures: 'rate' | 'score' | 'both'): string {
  const { rate, score } = wordsFor(rankings[0][0])
  const [own, opponent] = plan.sides ? ["Each team's", 'opponent'] : ["Pac-Man's", 'ghost bot']
  const what = { rate: `${rate} in percent`, score, both: `${rate} and ${score}` }[figures]
  return `${own} ${what.toLowerCase()} against each ${opponent}`
}

export function describeOutcomes(played: readonly Appearance[]): string {
  const countOf = (kind: Outcome): number => played.filter(({ result }) => result.outcome === kind).length
  return OUTCOMES.flatMap((kind) => (countOf(kind) > 0 ? `${countOf(kind)} ${kind}` : [])).join(', ')
}

/** Undefined unless it often left the choice to the rules. */
export function astrayNoteOf({ played }: Standing): string | undefined {
  const share = countMoves(played, 'astray') / countMoves(played, 'choices')
  if (!(share > ASTRAY_SHARE)) return undefined
  return `${percent(share)} of its moves were not among the exits, so the ghost chose. Is it a Pac-Man bot?`
}

/** What the other team's failures did to a ranking, if anything. */
export function fairnessNoteOf(standings: readonly Standing[]): string | undefined {
  const culprits = standings.flatMap(({ played }) =>
    played.flatMap((own) => {
      const culprit = culpritOf(own.game)
      return culprit && culprit !== own ? culprit : []
    }),
  )
  if (culprits.length === 0) return undefined
  return `Counted as won: ${counted(culprits.length, 'game')} in which the ${culprits[0].side.role === 'team' ? 'other team' : wordsFor(culprits[0].entrant).noun} failed.`
}

// What a failure does to a ranking. No bot can gain by failing, and none can lose by its opponent's failure.
import { type Appearance, type GameRecord, hasFailed } from './records.ts'

/** The one that failed first. The game goes on only after the failure of a team that plays by itself. */
export function culpritOf({ appearances }: GameRecord): Appearance | undefined {
  const failed = appearances.filter(hasFailed)
  return failed.find(({ entrant }) => entrant.team.playsByItself) ?? failed.at(0)
}

/** A bot wins a game in which its opponent failed first, however that went on, unless it could not have played at all. */
export function asItCounts(own: Appearance): Appearance {
  const culprit = culpritOf(own.game)
  const isWon = culprit && culprit !== own && own.entrant.bot.kind !== 'broken'
  return isWon ? { ...own, result: { outcome: 'won', score: own.result.score } } : own
}

/**
 * Its own failures less its opponents', of those that may have spared the culprit a worse score. Nobody knows how much
 * worse, so each outweighs any score.
 */
export function forfeitsOf(played: readonly Appearance[]): number {
  return played.reduce((sum, own) => {
    const culprit = culpritOf(own.game)
    return culprit?.entrant.team.scoreCanWorsen ? sum + (culprit === own ? 1 : -1) : sum
  }, 0)
}

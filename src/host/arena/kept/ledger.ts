import manifest from '../../../../package.json' with { type: 'json' }
import { InputError } from '../../../core/errors.ts'
import type { Stop } from '../../../core/result.ts'
import type { BotSpec } from '../../bots/spec.ts'
import { brokenBot, whyUnfit } from '../../bots/spec.ts'
import { randomSecret } from '../../random.ts'
import { type ArenaPlan, type Entrant, type Fixture, fixturesOf, lineupsOf, setupOfGame } from '../plan.ts'
import type { Slot } from '../schedule.ts'
import type { FinishedGame } from '../worker-messages.ts'
import { fingerprintOf } from './fingerprint.ts'
import { digestOf, type ResultsFolder } from './results-folder.ts'

/** The Ith of N parts, from 1. */
export type Shard = readonly [part: number, parts: number]

/** A scheduler or a user may be ending the run. */
const wasStopped = ({ reason = '' }: Stop): boolean => /^was killed by SIG(TERM|KILL|HUP|INT)/.test(reason)

/** An entrant whose files cannot be read cannot be run, and must not stop the class. */
function fingerprinted(entrant: Entrant<BotSpec>, ours: readonly string[]): [Entrant<BotSpec>, string] {
  try {
    return [entrant, digestOf(fingerprintOf(entrant.bot, ours))]
  } catch (error) {
    if (!(error instanceof InputError) || entrant.bot.kind !== 'copied') throw error
    return fingerprinted({ ...entrant, bot: brokenBot(entrant.bot, whyUnfit(error, error.reason)) }, ours)
  }
}

/** Which of a plan's games are kept, and under what keys. */
export class Ledger {
  /** The plan that was given, with new dice for the bots that came after the old ones were published. */
  readonly plan: ArenaPlan<BotSpec>
  readonly folder: ResultsFolder

  private readonly fixtures: readonly Fixture[]
  /** For each lineup and venue, all that decides a game but for its seed. */
  private readonly stems: readonly (readonly string[])[]
  private readonly killed: { readonly key: string; readonly game: FinishedGame }[] = []

  /** `ours` are folders of Pacgum's output. */
  constructor(folder: ResultsFolder, plan: ArenaPlan<BotSpec>, ours: readonly string[]) {
    this.folder = folder
    const read = plan.entrants.map((entrant) => fingerprinted(entrant, ours))

    const { secret } = plan.venues[0].setup
    const entrants = read.map(([entrant, print]) => ({ ...entrant, ...this.diceFor(entrant, print, secret) }))
    this.plan = { ...plan, entrants }
    this.fixtures = fixturesOf(plan)
    const printOf = new Map<unknown, string>(entrants.map((entrant, index) => [entrant, read[index][1]]))
    const rules = plan.venues.map(({ setup, stopRules }) =>
      digestOf([manifest.version, { ...setup, seed: 0 }, stopRules, plan.settings]),
    )
    this.stems = lineupsOf(this.plan).map((lineup) =>
      plan.venues.map((venue, index) => {
        const { secret: dice, steering } = setupOfGame(lineup, { venue, seed: 0, seedIndex: 0 })
        return digestOf([rules[index], dice, steering, lineup.map((entrant) => printOf.get(entrant))])
      }),
    )
  }

  /** For each lineup, those of its games that are kept by now, at their places. */
  read(): (FinishedGame | undefined)[][] {
    const { games } = this.folder.read()
    return this.stems.map((_, lineup) =>
      this.fixtures.map((_fixture, fixture) => games.get(this.keyOf({ lineup, fixture }))),
    )
  }

  keep(slot: Slot, game: FinishedGame): void {
    const line = { key: this.keyOf(slot), game }
    if (game.stops.some(wasStopped)) this.killed.push(line)
    else this.folder.add(line)
  }

  /** Call this if the run was not stopped: the bots that a signal ended were then to blame themselves. */
  keepKilled(): void {
    for (const line of this.killed.splice(0)) this.folder.add(line)
  }

  /** It goes by what a game is, and not by its place, so all machines agree on it. */
  isIn([part, parts]: Shard, slot: Slot): boolean {
    return Number.parseInt(digestOf(this.keyOf(slot)).slice(0, 8), 16) % parts === part - 1
  }

  /** Call this before a report or replays give the dice away. A bot that has not been seen by then gets new ones. */
  publish(): void {
    const { secret } = this.plan.venues[0].setup
    if (secret === undefined) return
    const last = Math.max(...this.plan.entrants.map(({ laterDice }) => laterDice?.round ?? 0))
    for (let round = 0; round <= last; round++) this.folder.remember(nameOf('published', secret, round), () => 'yes')
  }

  private keyOf({ lineup, fixture }: Slot): string {
    return `${this.stems[lineup][fixture % this.plan.venues.length]}/${this.fixtures[fixture].seed}`
  }

  /** A bot plays on the first dice that were not yet published when it was handed in. */
  private diceFor({ bot }: Entrant<BotSpec>, print: string, first: string | undefined): Pick<Entrant, 'laterDice'> {
    if (first === undefined || bot.kind === 'built-in' || bot.kind === 'broken') return {}
    const firstUnpublished = (round: number): number =>
      this.folder.recall(nameOf('published', first, round)) ? firstUnpublished(round + 1) : round
    const round = Number(this.folder.remember(nameOf('round', first, print), () => `${firstUnpublished(0)}`))
    if (round === 0) return {}
    const secret = this.folder.remember(nameOf('secret', first, round), randomSecret)
    return { laterDice: { round, secret } }
  }
}

const nameOf = (what: string, firstSecret: string, which: number | string): string =>
  `${what}-${digestOf(firstSecret).slice(0, 8)}-${which}`

// Hosts one game for a Python bot that its user started, in a debugger or a test. python/pacgum/local.py sends a line
// that says which game. After the reply to that, it is the bot protocol with no time limit, until the input closes.
import { type SideOptions, sidesOf, steeringOf } from '../../batch/sides.ts'
import { BotFailure, botSeedOf } from '../../bots/bot.ts'
import { BUILT_IN_BOTS } from '../../bots/built-in.ts'
import { Driver, seated } from '../../bots/driver.ts'
import { localPilot, type Pilot } from '../../bots/pilot.ts'
import { Referee } from '../../bots/referee.ts'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { resultOf } from '../../core/result.ts'
import { GHOST_TEAM, type Team } from '../../core/seats.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import type { GameOptions } from '../../games/game-options.ts'
import { resolveSetup, startGame } from '../../games/setup.ts'
import { checkedStopRulesOf } from '../arena/plan.ts'
import { BotChannel } from '../bots/channel.ts'
import { readLines } from '../bots/lines.ts'
import { answersAt, type Moment, recordedTeamOf, teamNamed, tickOf } from '../bots/recorded-turns.ts'
import { remotePilot } from '../bots/remote-pilot.ts'
import { readReplay } from '../replay-files.ts'
import { type GivenOptions, readOptions } from './options.ts'

interface NewGame {
  readonly options: GivenOptions & SideOptions
  /** A drawing, or the path of a level or a config. */
  readonly source?: string
  readonly team?: string
  readonly maxTicks?: string
  readonly stopAfter?: string
  /** Whether its team is to begin, so that the first turn is on the position as it is drawn. */
  readonly begins?: boolean
}

interface RecordedGame extends Moment {
  readonly replay: string
  readonly hasEarlierTurns?: boolean
}

const channel = new BotChannel({ send: (text) => process.stdout.write(`${text}\n`) })

function pilotFor(setup: Setup, team: Team, facts: object): Pilot {
  channel.send({ type: 'reply', seed: botSeedOf(setup, team.name), ...facts })
  return remotePilot(channel, setup, { team, moveTimeout: 0 })
}

async function playNew({ options: chosen, source, team: name, begins, ...limits }: NewGame): Promise<void> {
  const { ghostBot, against, ...given } = chosen
  const definition = definitionOf(given.game)
  const { teams, config, field } = definition
  if (config && source?.includes('\n')) throw new InputError(`${given.game} takes a config, and no drawing`)
  const team = teamNamed(teams, name)
  const [side] = sidesOf(definition, { team: team.name, ghostBot, against })
  const { options, notices } = await readOptions({
    ...(source !== undefined && { [config ? 'config' : 'levels']: source }),
    ...(begins && field && { first: team.name }),
    ...given,
    steering: steeringOf(side),
  })
  const setup = resolveSetup(options as GameOptions<string>)
  const game = startGame(setup)
  const { rival } = side
  const rivals = rival ? seated(rival.team, localPilot(BUILT_IN_BOTS[rival.bot].create(), setup, rival.team.name)) : []
  const seats = [...seated(team, pilotFor(setup, team, { notices })), ...rivals]
  const stopRules = checkedStopRulesOf(setup, limits, { maxTicks: 'max_ticks', stopAfter: 'stop_after' })
  const driver = new Driver(seats, new Referee(stopRules, game))
  driver.end(resultOf(game, setup.seed, await driver.playOut(game)))
}

async function playRecorded({ replay: file, hasEarlierTurns, ...moment }: RecordedGame): Promise<void> {
  const replay = readReplay(file)
  const isForGhosts = moment.team === GHOST_TEAM.name
  const team = recordedTeamOf(replay, isForGhosts ? { ...moment, team: undefined } : moment, isForGhosts, file)
  const tick = tickOf(replay, team, moment, true)
  const pilot = pilotFor(replay.setup, team, { notices: [], tick })
  for await (const answer of answersAt(replay, team, tick, pilot, hasEarlierTurns ? 0 : tick))
    channel.send({ type: 'answer', answer })
}

function begin(request: NewGame | RecordedGame): void {
  ;('replay' in request ? playRecorded(request) : playNew(request)).catch((error: Error) => {
    if (error instanceof InputError || error instanceof BotFailure)
      return channel.send({ type: 'reply', error: error.message })
    // Node's own report would quote the line that threw, which is the whole bundle.
    console.error(error)
    process.exit(1)
  })
}

let hasBegun = false
// JSON may take six bytes for a character of a drawing.
readLines(process.stdin, 6 * LIMITS.smallFileBytes, (line, isCut) => {
  if (isCut) channel.send({ type: 'reply', error: `a level is limited to ${LIMITS.smallFileBytes / 2 ** 20} MB` })
  else if (hasBegun) channel.receive(line)
  else begin(JSON.parse(line))
  hasBegun = true
})

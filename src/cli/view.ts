import { BotFailure } from '../bots/bot.ts'
import { VIEW_MESSAGES } from '../bots/protocol.ts'
import { InputError } from '../core/errors.ts'
import { isOver } from '../core/game.ts'
import type { Team } from '../core/seats.ts'
import type { Replay } from '../formats/replay/replay.ts'
import { openBot } from '../host/bots/open.ts'
import { answersAt, type Moment, questionsFor, recordedTeamOf, tickOf, ticksOf } from '../host/bots/recorded-turns.ts'
import type { BotSpec } from '../host/bots/spec.ts'
import { readReplay } from '../host/replay-files.ts'
import { type BotFlags, botSettingsOf, botSpecOf } from './bot-options.ts'
import { say, sayJson, warn } from './output.ts'

interface ViewFlags extends BotFlags, Moment {
  readonly messages?: boolean
  readonly ghostMessages?: boolean
}

function sayMessages(replay: Replay, team: Team, tick: number): void {
  let turn = 0
  for (const game of ticksOf(replay, tick)) {
    if (game.tick === 0) say(JSON.stringify(VIEW_MESSAGES.start(game.seenBy(team.seats[0]))))
    for (const { seat, question } of questionsFor(team, game))
      say(JSON.stringify(VIEW_MESSAGES.turn(turn++, game.seenBy(seat), question)))
  }
}

async function sayAnswer(replay: Replay, team: Team, tick: number, spec: BotSpec, flags: BotFlags): Promise<void> {
  const bot = openBot(spec, { ...botSettingsOf(flags), team, onOutput: warn })
  try {
    for await (const answer of answersAt(replay, team, tick, bot.pilot(replay.setup))) sayJson(answer)
  } catch (error) {
    if (!(error instanceof BotFailure)) throw error
    await bot.close()
    warn(`${spec.name} ${error.message}`)
    process.exitCode = 1
  } finally {
    await bot.close()
  }
}

export async function view(file: string, flags: ViewFlags): Promise<void> {
  const replay = readReplay(file)
  const isForGhosts = Boolean(flags.ghostBot || flags.ghostCmd || flags.ghostMessages)
  if (isForGhosts && botSpecOf(flags)) throw new InputError("ask one bot at a time: Pac-Man's, or the ghosts'")
  const team = recordedTeamOf(replay, flags, isForGhosts, file)
  const spec = botSpecOf(flags, team.role)
  const wantsMessages = flags.messages === true || flags.ghostMessages === true
  const tick = tickOf(replay, team, flags, spec !== undefined || wantsMessages || flags.team !== undefined)
  if (spec) return sayAnswer(replay, team, tick, spec, flags)
  if (wantsMessages) return sayMessages(replay, team, tick)
  for (const game of ticksOf(replay, tick)) {
    if (game.tick < tick && !isOver(game)) continue
    sayJson(game.view(flags.team === undefined ? undefined : questionsFor(team, game)[0].seat))
  }
}

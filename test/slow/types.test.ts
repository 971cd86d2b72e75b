import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT, scratchFolder } from '../command.ts'

const PROGRAM = `
  import { type Bot, type BotFactory, createGame, dangerBot, type GameId, type GameOptions, type Move, moveTowards, parseConfig, parseLevel, resolveSetup, searchBot, type Turn } from 'pacgum'
  declare const name: string, count: number, turn: Turn, maybe: string | undefined

  createGame()
  createGame({ seed: 2, ghosts: name, lives: count, bonusLife: 'none' })
  createGame({ game: 'course', scenario: count, wrap: false, levels: [parseLevel('#@.#').level] })
  createGame({ game: 'maze', config: parseConfig('{}').config, levels: undefined })
  createGame({ game: name, scenario: 1, difficulty: 'easy' })
  createGame({ game: maybe, ...JSON.parse('{}') })
  for (const game of ['screen', 'course'] as const) createGame({ game, scenario: game === 'course' ? 1 : undefined })
  const loose = { game: 'course', scenario: 2 }
  const typed: GameOptions = { game: 'screen', difficulty: 'easy' }
  interface Mine extends GameOptions { readonly seed: number }
  declare const mine: Mine
  createGame(loose), createGame(typed), createGame({ ...typed, seed: 3 }), resolveSetup(mine)
  export const games = [loose, typed].map(createGame)
  export const make = <Id extends GameId>(game: Id) => createGame({ game })

  // @ts-expect-error: no such game.
  createGame({ game: 'corse' })
  // @ts-expect-error: no such option.
  createGame({ game: 'course', scenaro: 1 })
  // @ts-expect-error: no game has such an option.
  createGame({ game: name, scenaro: 1 })
  // @ts-expect-error: another game's option.
  createGame({ game: 'ascii', scenario: 1 })
  // @ts-expect-error: the default game is the arcade.
  resolveSetup({ difficulty: 'easy' })
  // @ts-expect-error: it takes no config.
  createGame({ game: 'course', config: {} })

  const next = createGame({ game: 'berkeley', level: 'tiny', ghosts: 'directional' }).successor(0, 'stay')
  export const chances: number[] = next.legalMoves(1).map((move) => turn.simulate().ghostOdds(1)[move])
  // @ts-expect-error: no such move.
  turn.simulate().successor(0, 'North')

  export const waits: BotFactory = async () => ({ move: async ({ view }) => moveTowards(view, null) })
  export const half: Bot = { async move({ view }) { return view.tick ? 'up' : 'down' } }
  export const plain: BotFactory[] = [() => ({ move: () => 'left' }), dangerBot(), searchBot]
  export const advice: Move = dangerBot()({ seed: 1 }).move(turn)
  // @ts-expect-error: no such move.
  export const lost: BotFactory = () => ({ move: async () => 'north' })
`

test("the library's types take right programs, and refuse wrong ones", () => {
  const paths = { pacgum: [join(ROOT, 'dist/index.d.ts')] }
  const compilerOptions = { strict: true, noEmit: true, module: 'preserve', target: 'es2023', paths }
  const cwd = scratchFolder({ 'program.ts': PROGRAM, 'tsconfig.json': JSON.stringify({ compilerOptions }) })
  const tsc = spawnSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')], { cwd, encoding: 'utf8' })
  expect([tsc.stdout, tsc.status]).toEqual(['', 0])
})

export { type Batch, type BatchStep, createBatch } from './batch/batch.ts'
export type { EpisodeState } from './batch/episode.ts'
export { planesOf } from './batch/observer.ts'
export { PLANES } from './batch/planes.ts'
export type { BatchOptions } from './batch/sparse-batch.ts'
export {
  type Bot,
  type BotFactory,
  type GhostBotFactory,
  type GhostTurn,
  playTurn,
  type SyncBot,
  type SyncBotFactory,
  type TeamBotFactory,
  type TeamTurn,
  type Thoughts,
  type Turn,
} from './bots/bot.ts'
export { dangerBot } from './bots/danger/bot.ts'
export { WEIGHTS as DANGER_WEIGHTS, type Weights as DangerWeights } from './bots/danger/weights.ts'
export { boardOf, legalMoves, mazeDistance, moveTowards, nearestTile, tileAfter } from './bots/navigation.ts'
export type { BotMessage } from './bots/protocol.ts'
export { searchBot } from './bots/search/search.ts'
export type { Odds } from './core/agents.ts'
export type { Board } from './core/board.ts'
export { type Heading, MOVES, type Move, type Point } from './core/direction.ts'
export { InputError } from './core/errors.ts'
export type { GameEvent } from './core/events.ts'
export type { Game } from './core/game.ts'
export type { Level } from './core/level.ts'
export type { Outcome, Result } from './core/result.ts'
export type { Cheat, Choice, Input, Inputs } from './core/seats.ts'
export type { ActorView, AgentView, FruitView, GhostMode, GhostView, Phase, View } from './core/view.ts'
export { type ConfigReading, parseConfig } from './formats/config/config.ts'
export type { Config } from './formats/config/config-schema.ts'
export { parseLevel } from './formats/level/level.ts'
export { makeReplay, Recorder, type Replay } from './formats/replay/replay.ts'
export { parseReplay } from './formats/replay/replay-parser.ts'
export { verifyReplay } from './formats/replay/replay-verdict.ts'
export type { Setup } from './games/definition.ts'
export type { GameId, GameOptions } from './games/game-options.ts'
export { generateMaze } from './games/maze/generator.ts'
export type { Steering } from './games/modes.ts'
export { createGame, resolveSetup, startGame } from './games/setup.ts'

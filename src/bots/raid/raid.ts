import { Dice } from '../../core/dice.ts'
import { HEADINGS, MOVES, type Move } from '../../core/direction.ts'
import { PELLET } from '../../core/dots.ts'
import type { Marks, Thoughts } from '../../core/thoughts.ts'
import type { SyncBot, SyncBotFactory, TeamTurn } from '../bot.ts'
import { Member } from './member.ts'
import { guardsNeeded, movesToBank } from './roles.ts'
import { opponentOf, type Situation } from './situation.ts'
import { Terrain } from './terrain.ts'
import { type Chances, Tracker } from './tracker.ts'

const ROUND = 4
const SPARED_DOTS = 2
const MOST_MARKED = 200

/** One game of one team. */
class Raid implements SyncBot<TeamTurn> {
  private readonly dice: Dice
  private readonly terrain: Terrain
  private readonly tracker: Tracker
  private pellets: number[] | undefined
  private readonly members: Member[] = []
  /** For each opponent, the last tick at which it was a Pac-Man. */
  private readonly raidedAt = [0, 0, 0, 0]
  private scoredAt = 0
  private returned = 0
  private agent = 0

  constructor({ view, agent }: TeamTurn, seed: number) {
    this.dice = Dice.simulated(seed)
    this.terrain = new Terrain(view, view.agents[agent].team === 'red')
    this.tracker = new Tracker(this.terrain)
  }

  move(turn: TeamTurn): Move {
    const { view, agent } = turn
    this.tracker.observe(turn)
    const situation = this.situationOf(turn)
    const { own, partner, terrain, food } = situation
    const returned = own.returned + partner.returned
    if (returned !== this.returned) this.scoredAt = view.tick
    this.returned = returned
    this.pellets = (this.pellets ?? terrain.floor).filter((tile) => terrain.isHome[tile] && food[tile] === PELLET)
    const enough = Math.ceil(view.dotsTotal / 2 - SPARED_DOTS)
    const conceded = returned - situation.lead
    const member = (this.members[agent] ??= new Member())
    const other = this.members[agent ^ 2]
    const orders = {
      guards: guardsNeeded(situation, this.pellets.length, (view.tick - this.scoredAt) / ROUND),
      wanted: Math.max(enough - returned - partner.carrying, own.carrying > 0 ? 0 : 1),
      bankWithin: movesToBank(situation, enough - conceded),
      partner: other?.tick === view.tick - 2 ? other : undefined,
    }
    member.decide(situation, orders, this.dice)
    member.tick = view.tick
    this.agent = agent
    return MOVES[member.direction]
  }

  thoughts(): Thoughts {
    const { agent, tracker } = this
    const { mode, direction, scores, safeties, plan } = this.members[agent]
    const directions = HEADINGS.flatMap((move, way) => {
      const [score, worth] = [10 * scores[way], (10 * scores[way]) / safeties[way]]
      return safeties[way] ? { move, score, terms: { worth, risk: score - worth } } : []
    })
    const beliefs = [~agent & 1, (~agent & 1) + 2].map((each) => this.marksOf(`agent ${each}`, tracker.chancesOf(each)))
    return {
      mode,
      move: MOVES[direction],
      directions,
      marks: [...beliefs, this.marksOf('plan', new Map(plan.map((tile) => [tile, 1])))],
    }
  }

  /** The likeliest tile has full strength. */
  private marksOf(label: string, chances: Chances): Marks {
    const { board } = this.terrain
    const likeliest = [...chances].sort((a, b) => b[1] - a[1]).slice(0, MOST_MARKED)
    const strengthOf = (chance: number): number => Math.ceil((20 * chance) / likeliest[0][1] - 1e-9) / 20
    return { label, tiles: likeliest.map(([tile, chance]) => [board.xOf(tile), board.yOf(tile), strengthOf(chance)]) }
  }

  private situationOf({ view, agent }: TeamTurn): Situation {
    const { terrain, tracker, raidedAt } = this
    const [own, partner] = [view.agents[agent], view.agents[agent ^ 2]]
    const here = tracker.tileOf(own)
    const opponents = [agent ^ 1, agent ^ 3].map((each) => {
      if (view.agents[each].isPacman) raidedAt[each] = view.tick
      return opponentOf(terrain, here, view.agents[each], tracker.chancesOf(each), (view.tick - raidedAt[each]) / ROUND)
    })
    return {
      terrain,
      food: tracker.food,
      own,
      here,
      partner,
      partnerTile: tracker.tileOf(partner),
      opponents,
      intruders: opponents.filter(({ isPacman }) => isPacman),
      lead: own.team === 'red' ? view.score : -view.score,
      movesLeft: Math.ceil((view.timeLeft as number) / ROUND),
    }
  }
}

export const raidBot: SyncBotFactory<TeamTurn> = ({ seed }) => {
  let raid: Raid | undefined
  return {
    move: (turn) => (raid ??= new Raid(turn, seed)).move(turn),
    thoughts: () => raid?.thoughts() ?? null,
  }
}

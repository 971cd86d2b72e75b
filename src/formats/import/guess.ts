// Works out what each mark of a grid means: from the maze's shape, from the file's own word, and from custom.

import { bestOf, shareOf } from './counting.ts'
import { BLANK, MISSING } from './grid.ts'
import { type Definition, hintsFor, type Meanings } from './hints.ts'
import { type Area, Plan } from './plan.ts'
import { type Corridors, findCorridors } from './shape.ts'

/** What remakes tend to use. The shape has the last word. */
const CUSTOMS = {
  wall: /^[#\u2500-\u259f]$/,
  open: /^[ .·•]$/,
  dot: /^[.·•]$/,
  pellet: /^[oO*●]$/,
  door: /^[-=]$/,
  start: /^[P@G]$/,
  pacman: /^[P@C<>]$/,
  ghost: /^(?:[Gg$]|👻)$/u,
}
/** No maze has more of a start or a door, and few have more pellets. */
const FEW = 8
const GHOSTS = 4
const MANY = 64

export interface Guess {
  /** For every mark, the commonest first. */
  readonly meanings: Meanings
  /** The commonest mark that is a dot. */
  readonly dot: string | undefined
  /** About how many tiles are as a maze's corridors should be. */
  readonly score: number
}

/** Gives the marks their meanings, the surest first. Each step takes only marks that have none yet. */
class Guesser {
  readonly meanings: Meanings = new Map()
  readonly dot: string | undefined
  private readonly plan: Plan
  private readonly hints: Meanings
  private readonly main: Area

  constructor(plan: Plan, { open, main }: Corridors, hints: Meanings) {
    this.plan = plan
    this.hints = hints
    this.main = plan.areaOf(main)
    this.findWalls(open, main.length)
    this.dot = this.findDot()
    this.takeHints()
    const house = this.findHouse()
    this.findFood()
    this.findActors(house)
  }

  private get free(): string[] {
    return [...this.plan.tiles.keys()].filter((mark) => !this.meanings.has(mark))
  }

  private count(mark: string | undefined): number {
    return this.plan.tilesOf(mark).length
  }

  private share(mark: string, passes: (tile: number) => unknown): number {
    return shareOf(this.plan.tilesOf(mark), passes)
  }

  private tilesMeaning(meaning: string): number[] {
    return [...this.meanings].flatMap(([mark, its]) => (its === meaning ? this.plan.tilesOf(mark) : []))
  }

  private give(meaning: string, ...marks: (string | undefined)[]): void {
    for (const mark of marks) if (mark !== undefined) this.meanings.set(mark, meaning)
  }

  /** From 0 in the middle to 1 on the edge. */
  private outwardness(mark: string): number {
    const places = this.plan.tilesOf(mark).map((tile) => this.plan.placeOf(tile))
    return places.reduce((sum, { x, y }) => sum + Math.max(Math.abs(x), Math.abs(y)), 0) / places.length
  }

  /** Walls line the corridors. What hardly touches them is the house, the outside or the inside of a block. */
  private findWalls(open: ReadonlySet<string>, corridorTiles: number): void {
    const { plan, main } = this
    for (const mark of this.free.filter((it) => !open.has(it) && this.hints.get(it) !== '=')) {
      const touching = this.share(mark, (tile) => plan.isInSquare(tile, (a, b) => main[a] || main[b]))
      const isApart = touching <= 0.4 && touching * this.count(mark) <= corridorTiles / 20
      if (!isApart || this.hints.get(mark) === '#' || CUSTOMS.wall.test(mark)) this.give('#', mark)
    }
  }

  /** Dots fill the corridors, and lie nowhere else. */
  private findDot(): string | undefined {
    const { plan, main } = this
    const claimOf = (mark: string): number => {
      const hint = this.hints.get(mark) ?? (CUSTOMS.dot.test(mark) ? '.' : mark === BLANK ? ' ' : undefined)
      const inside = this.share(mark, (tile) => main[tile] && !plan.isOnEdge(tile))
      const isMany = this.count(mark) > FEW || !this.hints.has(mark)
      const weight = hint === '.' && isMany ? (inside > 0.9 ? 10 : 2) : hint === undefined ? 1 : 0.25
      return this.count(mark) * inside * weight * (inside > 0.9 ? 1 : 0.4)
    }
    const marks = this.free.filter((mark) => mark !== MISSING)
    const top = bestOf(marks, claimOf)
    // In wide corridors, the dots are a thin trail over the floor.
    const isFloor =
      top !== undefined &&
      this.hints.get(top) !== '.' &&
      !CUSTOMS.dot.test(top) &&
      this.share(top, (tile) => plan.isInRoom(tile, main)) > 0.7
    const isTrail = (mark: string): boolean => {
      const own = plan.areaOf(plan.tilesOf(mark))
      return this.share(mark, (tile) => main[tile] && !plan.isInRoom(tile, own)) > 0.95
    }
    const trail = marks.find((mark) => isFloor && mark !== top && this.count(mark) > MANY && isTrail(mark))
    const dot = trail ?? top
    this.give('.', dot)
    return dot
  }

  private takeHints(): void {
    const hasPellets = [...this.hints.values()].includes('o')
    for (const mark of this.free) {
      const [hint, count] = [this.hints.get(mark), this.count(mark)]
      if (hint === '.') this.give(count <= FEW && !hasPellets ? 'o' : '.', mark)
      // So many are the place where they start.
      else if ((hint === '1' && count > FEW) || (hint === '@' && count > 2) || CUSTOMS.open.test(mark))
        this.give(' ', mark)
      else if (hint !== undefined) this.give(hint, mark)
      else if (CUSTOMS.ghost.test(mark) && count <= FEW) this.give('1', mark)
      else if (CUSTOMS.door.test(mark) && count <= FEW) this.give('=', mark)
    }
  }

  /** A door is a short gap in a wall near the middle, with a corridor before it and a closed room behind. */
  private findHouse(): Area {
    const { plan, meanings } = this
    const inner = new Set([...plan.tiles.keys()].filter((mark) => meanings.get(mark) !== '#'))
    const dots = plan.tilesOf(this.dot).filter((tile) => this.main[tile])
    const corridorsBut = (marks: readonly string[]): Area =>
      plan.areaOf(dots, new Set([...inner].filter((it) => !marks.includes(it))))
    const isDoor = (mark: string): boolean => {
      const corridors = corridorsBut([mark])
      const isShut = (tile: number): boolean => plan.marks[tile] === mark || !inner.has(plan.marks[tile] as string)
      const isDoorway = (tile: number, step: number, turn: number): boolean => {
        const aside = plan.steps[(turn + 1) % 4]
        return (
          corridors[tile + step] > 0 &&
          !corridors[tile - step] &&
          !isShut(tile - step) &&
          isShut(tile + aside) &&
          isShut(tile - aside)
        )
      }
      return this.share(mark, (tile) => plan.steps.some((step, turn) => isDoorway(tile, step, turn))) === 1
    }
    const doorMarks = (): string[] => [...meanings.keys()].filter((mark) => meanings.get(mark) === '=')
    const offCentre = (mark: string): number =>
      this.outwardness(mark) +
      this.share(mark, (tile) => Math.abs(plan.placeOf(tile).x) > 0.1) -
      Number(CUSTOMS.door.test(mark))
    const short = [...plan.tiles.keys()].filter(
      (mark) => this.count(mark) <= GHOSTS && (meanings.get(mark) ?? '#') === '#' && this.outwardness(mark) < 0.7,
    )
    if (doorMarks().length === 0)
      this.give(
        '=',
        short
          .sort((a, b) => offCentre(a) - offCentre(b))
          .slice(0, FEW)
          .find(isDoor),
      )
    const corridors = corridorsBut(doorMarks())
    const house = plan.areaOf(plan.spread(corridors.slice(), this.tilesMeaning('='), inner))
    this.widen(house, corridors)
    return house
  }

  /** Ghosts that fill their house look like its wall. But a wall would have a corridor on its other side. */
  private widen(house: Area, corridors: Area): void {
    const { plan, meanings } = this
    const isInside = (tile: number): boolean =>
      plan.around(tile, house) > 0 &&
      !plan.isOnEdge(tile) &&
      !plan.isInSquare(tile, (beside, across) => corridors[beside] || corridors[across])
    const isLodger = (mark: string): boolean =>
      meanings.get(mark) === '#' &&
      this.hints.get(mark) !== '#' &&
      !CUSTOMS.wall.test(mark) &&
      this.count(mark) < GHOSTS &&
      this.share(mark, isInside) === 1
    const lodger = [...meanings.keys()].find(isLodger)
    if (lodger === undefined) return
    meanings.delete(lodger)
    for (const tile of plan.tilesOf(lodger)) house[tile] = 1
    this.widen(house, corridors)
  }

  /** Pellets are few, and lie far apart among the dots. More marks than that, strewn among the dots, are dots too. */
  private findFood(): void {
    const { plan, main, dot } = this
    const dots = plan.areaOf(plan.tilesOf(dot))
    const strewn = this.free.filter((mark) => this.share(mark, (tile) => main[tile]) > 0.5)
    const amongDots = (mark: string): number =>
      this.share(mark, (tile) => plan.around(tile, dots) * 2 > plan.around(tile, main))
    const isApart = (mark: string): boolean => this.share(mark, (tile) => plan.isAlone(tile)) === 1
    const isPortal = (tile: number): boolean => plan.isOnEdge(tile) && plan.around(tile, main) < 2
    const most = Math.max(FEW, this.count(dot) / 14)
    // The only pellet is likelier than Pac-Man to be in the corner that is read last.
    const isLast = (tile: number): boolean => Math.min(plan.placeOf(tile).x, plan.placeOf(tile).y) > 0.75
    const candidates = strewn.filter((mark) => {
      const count = this.count(mark)
      if (this.share(mark, isPortal) > 0.5) return false
      if (CUSTOMS.pellet.test(mark)) return count > 1 ? count <= most || isApart(mark) : !this.isInCompany(mark)
      if (count === 1) return strewn.length === 1 && !CUSTOMS.pacman.test(mark) && this.share(mark, isLast) === 1
      return count <= most && isApart(mark) && this.outwardness(mark) > 0.5
    })
    const likeness = (mark: string): number =>
      Number(CUSTOMS.pellet.test(mark) && this.count(mark) > 1) +
      Number(this.count(mark) === 4) / 2 +
      this.outwardness(mark) +
      amongDots(mark)
    const pellet = this.tilesMeaning('o').length > 0 ? undefined : bestOf(candidates, likeness)?.toLowerCase()
    this.give('o', ...candidates.filter((mark) => mark.toLowerCase() === pellet))
    const isDot = (mark: string): boolean =>
      this.count(mark) > most && this.count(mark) * 2 < this.count(dot) && amongDots(mark) > 0.7
    this.give('.', ...this.free.filter((mark) => strewn.includes(mark) && isDot(mark)))
  }

  /** Whether another mark that occurs once stands close by, as ghosts do. */
  private isInCompany(mark: string): boolean {
    const { plan } = this
    const isNear = (other: string): boolean => plan.distance(plan.tilesOf(mark)[0], plan.tilesOf(other)[0]) <= 3
    return [...plan.tiles.keys()].some((other) => other !== mark && this.count(other) === 1 && isNear(other))
  }

  /** Ghosts are in or by the house. Pac-Man stands alone, most often below the middle. */
  private findActors(house: Area): void {
    const { plan, main } = this
    const few = (area: Area): string[] =>
      this.free.filter((mark) => this.count(mark) <= GHOSTS && this.share(mark, (tile) => area[tile]) === 1)
    this.give('1', ...few(house))
    const likeness = (mark: string): number => {
      const { x, y } = plan.placeOf(plan.tilesOf(mark)[0])
      return Number(CUSTOMS.pacman.test(mark)) + y - Math.abs(x) / 2 - Number(this.isInCompany(mark)) * 1.5
    }
    const pacman = bestOf(
      few(main).filter((mark) => this.count(mark) === 1),
      likeness,
    )
    const isByHouse = pacman !== undefined && plan.around(plan.tilesOf(pacman)[0], house) > 0
    if (this.tilesMeaning('@').length === 0 && !isByHouse) this.give('@', pacman)
    const others = few(main).filter(
      (mark) =>
        this.share(mark, (tile) => plan.isOnEdge(tile)) === 0 && (this.count(mark) === 1 || /[a-z]/i.test(mark)),
    )
    for (const mark of others.sort((a, b) => plan.tilesOf(a)[0] - plan.tilesOf(b)[0]))
      if (this.tilesMeaning('1').length + this.count(mark) <= GHOSTS) this.give('1', mark)
  }
}

/** Of the marks that need no shape to tell, whether each is open. */
function knownWays(plan: Plan, hints: Meanings): Map<string, boolean> {
  const known = new Map<string, boolean>()
  for (const [mark, tiles] of plan.tiles) {
    const hint = hints.get(mark)
    const isInside = !tiles.some((tile) => plan.isOnEdge(tile))
    const isStart = CUSTOMS.start.test(mark) && tiles.length <= GHOSTS && isInside
    // So many lone tiles are dots that lie apart, and no pillars.
    const isStrewn = tiles.length > MANY && tiles.every((tile) => plan.isAlone(tile))
    if (hint !== undefined) known.set(mark, hint !== '#' && hint !== '=')
    else if (CUSTOMS.wall.test(mark)) known.set(mark, false)
    else if (CUSTOMS.open.test(mark) || isStart || isStrewn) known.set(mark, true)
  }
  return known
}

/** `given` are meanings that are certain. */
export function guessMeanings(
  cells: readonly string[][],
  definitions: readonly Definition[],
  given: Meanings = new Map(),
): Guess {
  const plan = new Plan(cells)
  const marks = [...plan.tiles.keys()]
  const told = new Map([...hintsFor(marks, definitions), ...given])
  // Text loses the blanks at the ends of its lines.
  if (plan.tiles.has(MISSING)) told.set(MISSING, plan.tiles.has(BLANK) ? ' ' : '#')
  const known = knownWays(plan, told)
  const hinted = findCorridors(plan, known)
  const isDoubtful = known.size > 0 && given.size === 0 && hinted.score * 8 < plan.marks.length
  const plain = isDoubtful ? findCorridors(plan, new Map()) : hinted
  const isMisled = plain.score > 3 * Math.max(hinted.score, FEW)
  const corridors = isMisled ? plain : hinted
  const { meanings, dot } = new Guesser(plan, corridors, isMisled ? new Map() : told)
  // Among our own walls, a ghost's digit is its place in the order.
  const numbered = marks.filter((mark) => plan.tiles.has('#') && meanings.get(mark) === '1' && /^[1-9]$/.test(mark))
  const all = new Map([...meanings, ...numbered.map((mark) => [mark, mark] as const), ...given])
  return { meanings: new Map(marks.map((mark) => [mark, all.get(mark) ?? ' '])), dot, score: corridors.score }
}

import type { Point } from '../../core/direction.ts'
import type { Picture } from './picture.ts'

interface Size {
  readonly width: number
  readonly height: number
}

export type Area = Point & Size

export interface BannerSearch {
  /** Where its top would best be. By default it is centred. */
  readonly wanted?: number
  readonly step?: number
  /** The room that an actor takes, in the area's units. By default those are tiles. */
  readonly boundsOf?: (at: Point) => Area
}

const tileBounds = ({ x, y }: Point): Area => ({ x: x - 0.8, y: y - 0.8, width: 1.6, height: 1.6 })

const overlap = (a: Area, b: Area): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

/** Half of a letter's width, in tiles. */
const HALF_LETTER = 0.4

/** The maze's own place for its banner, unless that would hide somebody from a player who is about to move. */
export function ownPlaceOf({ view: { bannerAt, pacman }, ghosts, banner }: Picture): Point | null {
  if (!bannerAt || banner?.tone !== 'ready') return bannerAt
  const reach = banner.text.length * HALF_LETTER + 1
  const isHidden = ({ x, y }: Point): boolean => Math.abs(y - bannerAt.y) < 1 && Math.abs(x - bannerAt.x) < reach
  return [pacman, ...ghosts].some(isHidden) ? null : bannerAt
}

/**
 * The top for a banner that is centred across an area: the nearest to the wanted one at which it covers nobody.
 * Where there is none, it covers as few ghosts as it can, and never Pac-Man for their sake.
 */
export function clearRow({ view, ghosts, teams }: Picture, area: Area, size: Size, search: BannerSearch = {}): number {
  const { wanted = area.y + (area.height - size.height) / 2, step = 0.25, boundsOf = tileBounds } = search
  const [pacman, ...others] = [
    view.pacman,
    ...(ghosts.length > 0 ? ghosts : view.ghosts),
    ...(teams?.raiders ?? []),
  ].map(boundsOf)
  const x = area.x + (area.width - size.width) / 2
  let best = { y: wanted, covered: Number.POSITIVE_INFINITY }
  for (let away = 0; away <= area.height && best.covered > 0; away += step) {
    for (const y of [wanted - away, wanted + away]) {
      if (y < area.y || y + size.height > area.y + area.height) continue
      const banner = { x, y, width: size.width, height: size.height }
      const covered = overlap(banner, pacman)
        ? others.length + 1
        : others.filter((ghost) => overlap(banner, ghost)).length
      if (covered < best.covered) best = { y, covered }
    }
  }
  return best.y
}

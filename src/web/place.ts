import type { Screen } from '../app/screens.ts'

type PlaceOf<One extends Screen> = One extends { readonly role: string } ? `${One['kind']} ${One['role']}` : One['kind']

/** A screen's kind and its role, such as `game play` or `menu pause`. */
export type Place = PlaceOf<Screen>

export function placeOf(screen: Screen): Place {
  return ('role' in screen ? `${screen.kind} ${screen.role}` : screen.kind) as Place
}

import type { Playthrough } from '../play/playthrough.ts'
import { type Context, push, type Transition } from '../scene.ts'

/** Review is loaded when it is first opened, since play does not need it. */
export async function openReview(context: Context, playthrough: Playthrough, tick?: number): Promise<Transition> {
  const { ReviewScene } = await import('./review-scene.ts')
  return push(new ReviewScene(context, playthrough, tick))
}

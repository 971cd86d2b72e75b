import type { Sketch } from '../../core/sketch.ts'
import type { Draft, Origin } from '../../formats/level/draft.ts'
import type { Scene } from '../scene.ts'
import { freeName, numbered, readDrafts } from './drafts.ts'
import { EditorScene } from './editor.ts'
import type { EditorHost } from './host.ts'
import { type GivenOptions, optionsGiven, playAlike } from './options.ts'
import { examine } from './preview.ts'
import { EditSession, isSame } from './session.ts'

/** A sketch is kept only once, and under a name that no other draft has. */
function edit(host: EditorHost, sketch: Sketch, canBeHadAgain: boolean, origin?: Origin, given?: GivenOptions): Scene {
  const { game } = examine(sketch, origin?.file)
  const options = given && optionsGiven(game, given)
  // An older link to a maze must not change the options of its draft.
  const playsAlike = (draft: Draft): boolean => !options || playAlike(game, options, draft.options ?? {})
  const twin = readDrafts(host)
    .drafts.filter(playsAlike)
    .find((draft) => {
      const { name } = draft.sketch
      const isNamesake = name === sketch.name || name === numbered(sketch.name, Number(/(\d+)\)?$/.exec(name)?.[1]))
      return isNamesake && isSame(draft.sketch, { ...sketch, name }) && draft.origin?.file === origin?.file
    })
  const name = host.disk && origin ? sketch.name : freeName(host, sketch.name)
  const session = twin
    ? EditSession.resume(host, twin)
    : new EditSession(
        host,
        { sketch: name === sketch.name ? sketch : { ...sketch, name }, origin, options },
        canBeHadAgain,
      )
  return new EditorScene(host, session)
}

/** For a sketch that was brought in or generated, which is kept even if nobody draws on it. */
export function editSketch(host: EditorHost, sketch: Sketch, origin?: Origin, options?: GivenOptions): Scene {
  return edit(host, sketch, false, origin, options)
}

/** For one that stays where it came from, so that a mere look leaves no draft. */
export function editCopy(host: EditorHost, sketch: Sketch, origin?: Origin, options?: GivenOptions): Scene {
  return edit(host, sketch, true, origin, options)
}

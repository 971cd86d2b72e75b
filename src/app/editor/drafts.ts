import { messageOf } from '../../core/errors.ts'
import { type Draft, makeDraft, parseDraft } from '../../formats/level/draft.ts'
import { LONGEST_NAME } from '../../formats/level/sketch.ts'
import { newId } from '../storage/ids.ts'
import type { EditorHost } from './host.ts'
import { examine } from './preview.ts'

export interface StoredDraft extends Draft {
  readonly id: string
  readonly text: string
  readonly time: number
}

export interface RefusedDraft {
  readonly id: string
  readonly reason: string
}

/** The last to be changed comes first. One that cannot be read is left as it is. */
export function readDrafts({ context }: EditorHost): { drafts: StoredDraft[]; refused: RefusedDraft[] } {
  const { store } = context.platform.storage
  const refused: RefusedDraft[] = []
  const read = (id: string): StoredDraft[] => {
    try {
      const text = store.read(`draft/${id}`)
      if (text === undefined) return []
      // Version 1 was played with the menus' options, and only its id says when it was begun.
      const { options = context.settings.options, time = Number.parseInt(id, 10) || 0, ...draft } = parseDraft(text)
      return [{ ...draft, options, time, id, text }]
    } catch (error) {
      refused.push({ id, reason: messageOf(error) })
      return []
    }
  }
  const drafts = store.idsOf('draft').sort().reverse().flatMap(read)
  return { drafts: drafts.sort((a, b) => b.time - a.time), refused }
}

/** A number is added if a draft has the name, other than the one with this id. */
export function freeName(host: EditorHost, name: string, ownId?: string): string {
  const taken = readDrafts(host).drafts.flatMap(({ id, sketch }) => (id === ownId ? [] : sketch.name))
  let free = name
  for (let number = 2; taken.includes(free); number++) free = numbered(name, number)
  return free
}

export function numbered(name: string, number: number): string {
  const stem = name.replace(/ \(\d+\)$/, '')
  const end = /[\d)]$/.test(name) ? ` (${number})` : ` ${number}`
  return (
    Array.from(stem)
      .slice(0, LONGEST_NAME - end.length)
      .join('')
      .trimEnd() + end
  )
}

/** With no text, the draft is removed. Says why, if it fails. */
export function changeDrafts({ context }: EditorHost, id: string, text?: string): boolean {
  const { store } = context.platform.storage
  try {
    if (text === undefined) store.remove(`draft/${id}`)
    else store.write(`draft/${id}`, text)
    return true
  } catch (error) {
    context.notify(messageOf(error))
    return false
  }
}

/** The copy belongs to no file, so that saving it replaces none. */
export function duplicate(host: EditorHost, { sketch, origin, options }: StoredDraft): void {
  const name = freeName(host, sketch.name)
  const copy = { ...sketch, name, game: examine(sketch, origin?.file).game.id }
  if (changeDrafts(host, newId(), makeDraft({ sketch: copy, options, time: Date.now() })))
    host.context.showToast(`Made a copy, "${name}".`)
}

import type { DraftStore } from '../../app/editor/workshop.ts'
import type { Shelf } from './shelf.ts'

const START = 'draft/'

export function draftShelf(shelf: Shelf): DraftStore {
  return {
    ids: () => shelf.keys(START).map((key) => key.slice(START.length)),
    read: (id) => shelf.read(START + id),
    write: (id, text) => shelf.write(START + id, text),
    remove: (id) => shelf.remove(START + id),
  }
}

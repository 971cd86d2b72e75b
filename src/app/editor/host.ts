import type { Context, Transition } from '../scene.ts'

export interface Disk {
  /** The name that means this file from any folder, and the shortest one for here. */
  resolve(file: string): string
  shorten(file: string): string
  /** Undefined if there is no such file. */
  read(file: string): string | undefined
}

/** What a front end gives the editor. A failure is an Error whose message the player is shown. */
export interface EditorHost {
  readonly context: Context
  /** Without one, saving hands the player a copy, and the draft stays the level's home. */
  readonly disk?: Disk
  save(file: string, text: string): void
  /** Gives the player a link that ends in this query and fragment. */
  share(ending: Promise<string>, caveats: string[]): Promise<Transition>
  /** Offers the selection to the system's clipboard. */
  copy?(text: string): void
  /** Lets the player pick a file to edit. */
  browse(): Transition | Promise<Transition>
}

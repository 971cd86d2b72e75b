import type { Context, Transition } from '../scene.ts'

/** Every write is done by the time its call returns, so that one made as the program ends still counts. */
export interface DraftStore {
  ids(): string[]
  read(id: string): string | undefined
  write(id: string, text: string): void
  remove(id: string): void
  /** Present where the player can get at it. */
  fileOf?(id: string): string
}

export interface Disk {
  /** The name that means this file from any folder, and the shortest one for here. */
  resolve(file: string): string
  shorten(file: string): string
  /** Undefined if there is no such file. */
  read(file: string): string | undefined
}

/** What a front end gives the editor. A failure is an Error whose message the player is shown. */
export interface Workshop {
  readonly context: Context
  readonly drafts: DraftStore
  /** Without one, saving hands the player a copy, and the draft stays the level's home. */
  readonly disk?: Disk
  save(file: string, text: string): void
  /** Gives the player a link that ends in this fragment. */
  share(fragment: Promise<string>, caveats: string[]): Promise<Transition>
  /** Lets the player pick a file to edit. */
  browse(): Transition | Promise<Transition>
}

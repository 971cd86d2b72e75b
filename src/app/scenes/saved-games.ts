import { messageOf } from '../../core/errors.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { Attempt } from '../play/attempt.ts'
import { type Context, POP, popWith, push, replace, type Scene, type Transition } from '../scene.ts'
import { dateOf } from '../storage/ids.ts'
import type { ListedSave } from '../storage/saves.ts'
import { ListScene, storedList } from './list.ts'
import type { MenuEntry } from './menu.ts'
import { PlayScene } from './play.ts'

function nameOf({ game, mode }: ListedSave): string {
  return [definitionOf(game).title, mode].filter(Boolean).join(', ')
}

function progressOf({ progress, fault, isLater }: ListedSave): string {
  if (isLater) return 'Needs a newer Pacgum'
  return progress ?? (fault === undefined ? 'This save is damaged' : 'Cannot be read just now')
}

/** `use` gets the game, as it was left. */
async function takeUp(
  context: Context,
  { id }: ListedSave,
  use: (scene: PlayScene) => Transition | Promise<Transition>,
): Promise<Transition> {
  try {
    return await use(new PlayScene(context, await Attempt.continue(context, id)))
  } catch (error) {
    context.notify(`Could not continue: ${messageOf(error)}`)
    return undefined
  }
}

export function continueEntry(context: Context, save: ListedSave): MenuEntry {
  const choose = (): Promise<Transition> => takeUp(context, save, push)
  return { id: 'continue', label: `Continue ${nameOf(save)}`, hint: progressOf(save), choose }
}

function askToDelete(context: Context, save: ListedSave): Scene {
  const discard = async (): Promise<Transition> => {
    context.platform.storage.saves.discard(save.id)
    return popWith({ type: 'back' })
  }
  const lines = [`${nameOf(save)}. ${progressOf(save)}.`, 'It cannot be brought back, and its points will not count.']
  return new ListScene({ role: 'plain', title: 'Delete game', lines }, () => [
    { id: 'back', label: 'Keep it', choose: () => POP },
    { id: 'delete', label: 'Delete it for good', choose: discard },
  ])
}

function choicesFor(context: Context, save: ListedSave): Scene {
  const playable: MenuEntry[] = [
    { id: 'continue', label: 'Continue', choose: () => takeUp(context, save, replace) },
    {
      id: 'end',
      label: 'End game',
      hint: 'Stop here, and let its points count',
      choose: () => takeUp(context, save, (scene) => scene.handle({ type: 'end' })),
    },
  ]
  const lines = [`${nameOf(save)}. ${progressOf(save)}.`, dateOf(save.time)]
  return new ListScene({ role: 'plain', title: 'Saved game', lines }, () => [
    ...(save.isLater ? [] : playable),
    { id: 'delete', label: 'Delete', choose: () => push(askToDelete(context, save)) },
  ])
}

/** Every saved game. None ever ends but by its player's choice. */
export function savedGames(context: Context): Scene {
  return storedList('Saved games', () =>
    context.platform.storage.saves.list().map((save) => ({
      id: save.id,
      label: nameOf(save),
      detail: `${progressOf(save)} (${dateOf(save.time)})`,
      choose: () => push(choicesFor(context, save)),
    })),
  )
}

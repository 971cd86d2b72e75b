import { CANCEL, PanelScene } from '../../app/editor/panel.ts'
import { challengeScene, readChallenge } from '../../app/race/receiving.ts'
import { replace, type Scene } from '../../app/scene.ts'
import { InputError, messageOf } from '../../core/errors.ts'
import { holdsLevels, queryOfLink } from '../../formats/level/level-link.ts'
import { holdsChallenge } from '../../formats/replay/challenge-link.ts'
import type { Page } from '../page.ts'
import { openOrExplain, scenesOfLinkedLevels } from './opening.ts'

export const LINK_REFUSED = 'Could not open the link'

export const holdsSharedLink = (text: string): boolean => holdsChallenge(text) || holdsLevels(text)

async function scenesOf({ app, editorHost, files }: Page, text: string, query = queryOfLink(text)): Promise<Scene[]> {
  if (holdsChallenge(text)) return [challengeScene(app, await readChallenge(text))]
  if (holdsLevels(text)) return scenesOfLinkedLevels(editorHost, files, text, new URLSearchParams(query))
  throw new InputError('That text has no link to a challenge or a level.')
}

/** A tap on a link that mail has wrapped opens only its first line, and a page on a home screen gets no links at all. */
export function askForLink(page: Page): Scene {
  let notices: string[] = []
  const paste = async (text: string): Promise<undefined> => {
    try {
      page.app.open(...(await scenesOf(page, text)))
    } catch (error) {
      notices = [messageOf(error)]
    }
  }
  const lines = ['Copy the whole message, and paste it here.']
  return new PanelScene(() => ({ title: 'Paste a link', lines, notices, paste, entries: [CANCEL] }))
}

/** Opens the challenge or the levels in any text. */
export function openSharedLink(page: Page, text: string, query?: string): Promise<void> {
  const offer = { id: 'paste', label: 'Paste the whole link', choose: () => replace(askForLink(page)) }
  return openOrExplain(page.app, LINK_REFUSED, () => scenesOf(page, text, query), [offer])
}

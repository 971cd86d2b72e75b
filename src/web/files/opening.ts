import type { App } from '../../app/app.ts'
import { builtInChoiceId } from '../../app/level-choices.ts'
import { seedIn, setupOfQuery } from '../../app/links.ts'
import { POP, type Scene } from '../../app/scene.ts'
import { GameMenuScene, usualLevelChoice } from '../../app/scenes/game-menu.ts'
import { MessageScene } from '../../app/scenes/message.ts'
import { watchRecordings } from '../../app/scenes/recordings.ts'
import { reelOf, WatchScene } from '../../app/scenes/watch.ts'
import type { Handout, TextFile } from '../../app/server-api.ts'
import { messageOf } from '../../core/errors.ts'
import { testRecordings } from '../../formats/recording/folder.ts'
import { parseReplay } from '../../formats/replay-parser.ts'
import { definitionOf } from '../../games/catalogue.ts'

function recordingsScene(app: App, files: readonly TextFile[]): Scene {
  const texts = new Map(files.map(({ name, text }) => [name, text]))
  return watchRecordings(app, testRecordings({ names: [...texts.keys()], read: (name) => texts.get(name) ?? '' }), POP)
}

/** As on the command line: levels start at once, a config opens on its menu, and recordings are shown. */
export function scenesOfHandout(app: App, { replay, playable, recordings }: Handout): Scene[] {
  if (replay) return [new WatchScene(app, [reelOf(parseReplay(replay.text, replay.name))])]
  const shown = recordings ? [recordingsScene(app, recordings)] : []
  if (!playable) return shown
  const { game, content } = playable
  const menu = new GameMenuScene(app, definitionOf(game), content)
  return recordings || content.config ? [menu, ...shown] : menu.startAtOnce()
}

/** A link opens on its game's menu, so that play starts with a gesture, and with sound. */
export async function scenesOfLink(app: App, query: URLSearchParams): Promise<Scene[]> {
  const definition = definitionOf(query.get('game') ?? '')
  const content = await app.platform.storage.readContent(definition)
  const only = query.get('only')
  const levelChoice = only === null ? usualLevelChoice(definition) : builtInChoiceId(only)
  const setup = setupOfQuery(query, definition, levelChoice ? { ...content, levels: undefined } : content)
  return [new GameMenuScene(app, definition, content, { ...setup, levelChoice, seed: seedIn(query) })]
}

/** A refusal is shown over whatever is going on, which is kept. */
export async function openOrExplain(app: App, title: string, scenes: () => Promise<Scene[]>): Promise<void> {
  try {
    const opened = await scenes()
    if (opened.length > 0) app.open(...opened)
  } catch (error) {
    app.handle({ type: 'suspend' })
    app.cover(new MessageScene(title, [messageOf(error)]))
  }
}

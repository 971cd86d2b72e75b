import type { App } from '../../app/app.ts'
import { describeLevels } from '../../app/choosing/content.ts'
import { ALL_BUILT_IN, builtInChoiceId } from '../../app/choosing/level-choices.ts'
import { seedIn, setupOfQuery } from '../../app/choosing/links.ts'
import { GalleryScene } from '../../app/editor/gallery.ts'
import { editSketch } from '../../app/editor/opening.ts'
import { challengeScene, readChallenge } from '../../app/race/receiving.ts'
import { POP, type Scene } from '../../app/scene.ts'
import { restoreBackup } from '../../app/scenes/backup.ts'
import { GameMenuScene } from '../../app/scenes/game-menu.ts'
import type { MenuEntry } from '../../app/scenes/menu.ts'
import { MessageScene } from '../../app/scenes/message.ts'
import { watchRecordings } from '../../app/scenes/recordings.ts'
import { WatchScene, watchableOf } from '../../app/scenes/watch.ts'
import type { Handout, TextFile } from '../../app/server-api.ts'
import { messageOf } from '../../core/errors.ts'
import { isError, type Level } from '../../core/level.ts'
import { examineSketch } from '../../formats/level/level.ts'
import { parseFragment } from '../../formats/level/level-link.ts'
import { testRecordings } from '../../formats/recording/folder.ts'
import { parseReplay } from '../../formats/replay/replay-parser.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { PageEditorHost } from '../editor/host.ts'
import { isBackup, isChallenge, readText } from './dropped.ts'
import type { OwnFiles } from './own-files.ts'
import { scenesOfReportedGame } from './reported-game.ts'

function recordingsScene(app: App, files: readonly TextFile[]): Scene {
  const texts = new Map(files.map(({ name, text }) => [name, text]))
  return watchRecordings(app, testRecordings({ names: [...texts.keys()], read: (name) => texts.get(name) ?? '' }), POP)
}

/** As on the command line: levels start at once, a config opens on its menu, and recordings are shown. */
export function scenesOfHandout(app: App, { replay, fromReport, playable, recordings }: Handout): Scene[] {
  if (replay && fromReport) return scenesOfReportedGame(app, parseReplay(replay.text, replay.name), fromReport)
  if (replay) return [new WatchScene(app, [watchableOf(parseReplay(replay.text, replay.name))])]
  const shown = recordings ? [recordingsScene(app, recordings)] : []
  if (!playable) return shown
  const { game, content } = playable
  const menu = new GameMenuScene(app, definitionOf(game), content)
  return recordings || content.config ? [menu, ...shown] : menu.startAtOnce()
}

/**
 * A link opens on its game's menu, so that play starts with a gesture, and with sound. One that holds no levels means
 * the built-in ones, whatever the page has open, unless it names one of those.
 */
export async function scenesOfLink(app: App, query: URLSearchParams): Promise<Scene[]> {
  const definition = definitionOf(query.get('game') ?? '')
  const content = await app.platform.readContent(definition)
  const only = query.get('only')
  const namesOwn = only === null && content.levels?.some(({ name }) => name === query.get('level'))
  const setup = setupOfQuery(query, definition, namesOwn ? content : { ...content, levels: undefined })
  const alone = definition.levelCount === 1 ? setup.levels?.[0].name : only
  const levelChoice = namesOwn ? undefined : alone ? builtInChoiceId(alone) : ALL_BUILT_IN
  return [new GameMenuScene(app, definition, content, { ...setup, levelChoice, seed: seedIn(query) })]
}

/** A link's levels start at once. One that cannot be played yet opens in the editor. */
export async function scenesOfLinkedLevels(
  editorHost: PageEditorHost,
  files: OwnFiles,
  text: string,
  query: URLSearchParams,
): Promise<Scene[]> {
  const app = editorHost.context
  const sketches = await parseFragment(text)
  const named = query.get('game')
  const definition = named === null ? examineSketch({ sketch: sketches[0] }, '').game : definitionOf(named)
  const options = Object.fromEntries(query)
  const levels: Level[] = []
  for (const sketch of sketches) {
    const { level, problems } = examineSketch({ sketch }, '', definition)
    if (!level || problems.some(isError))
      return [
        new GalleryScene(editorHost, sketches.length > 1 ? sketches : [], options),
        editSketch(editorHost, sketch, undefined, options),
      ]
    levels.push(level)
  }
  const source = describeLevels(levels)
  const content = { levels, game: definition.id, source, notices: [] }
  const preset = { ...setupOfQuery(query, definition, content), seed: seedIn(query) }
  const scenes = new GameMenuScene(app, definition, content, preset).startAtOnce()
  files.use(content)
  // A word about a saved game matters more.
  app.showToast(app.toast ?? `${source}. To change it, pause and choose Edit level.`)
  return scenes
}

/** Restores a backup, or opens a challenge. Undefined for any other file. */
export async function sceneOfOwnFile(app: App, file: File): Promise<Scene | undefined> {
  if (!isBackup(file) && !isChallenge(file)) return undefined
  const { name, text } = await readText(file)
  return isBackup(file) ? restoreBackup(app, name, text) : challengeScene(app, await readChallenge(text))
}

/** A refusal is shown over whatever is going on, which is kept. */
export async function openOrExplain(
  app: App,
  title: string,
  scenes: () => Promise<Scene[]>,
  offers?: MenuEntry[],
): Promise<void> {
  try {
    const opened = await scenes()
    if (opened.length > 0) app.open(...opened)
  } catch (error) {
    app.handle({ type: 'suspend' })
    app.cover(new MessageScene(title, [messageOf(error)], POP, offers))
  }
}

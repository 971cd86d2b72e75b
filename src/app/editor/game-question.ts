import { formatOf } from '../../formats/level/level-formats.ts'
import { specsOf } from '../../formats/level/level-options.ts'
import { type GameDefinition, labelOf } from '../../games/definition.ts'
import { gameOfLevel, gamesForLevels } from '../../games/level-games.ts'
import { POP, type Scene, type Transition } from '../scene.ts'
import { optionsGiven, optionsOf } from './options.ts'
import { CANCEL, choiceOf, PanelScene } from './panel.ts'
import { drawingOf } from './preview.ts'
import type { EditSession } from './session.ts'

const TEAM_TIP = 'The ghosts 1 and 3 are red, and 2 and 4 blue. The mirror has a half turn, which places both teams.'

export function askGame(session: EditSession): Scene {
  const { file } = session
  let { sketch, options } = session
  let { game } = session.preview
  const setGame = (chosen: GameDefinition): void => {
    const isImplied = !formatOf(file).isFree && chosen === gameOfLevel({ tiles: sketch.rows }, file)
    game = chosen
    sketch = { ...sketch, game: isImplied ? undefined : chosen.id }
  }
  const done = (): Transition => {
    if (game !== session.preview.game) session.change(sketch)
    session.setOptions(options)
    return POP
  }
  return new PanelScene(() => {
    const values = optionsOf(game, options)
    const settings = specsOf(game).map((spec) => {
      const set = (value: unknown): void =>
        void (options = { ...options, ...optionsGiven(game, { ...values, [spec.key]: value }) })
      const choices = [...new Set([...spec.choices.map(({ value }) => value), values[spec.key]])]
      const hint = spec.choices.find(({ value }) => value === values[spec.key])?.hint
      return { ...choiceOf(spec.label, choices, values[spec.key], set, (value) => labelOf(spec, value)), hint }
    })
    return {
      title: 'Game',
      lines: ['Play, the bot test, your file and your link all use these.'],
      drawing: drawingOf(sketch, file, options),
      entries: [
        {
          ...choiceOf('Rules', gamesForLevels(), game, setGame, ({ title }) => title),
          hint: game.field ? TEAM_TIP : game.tagline,
        },
        ...settings,
        { id: 'done', label: 'Done', choose: done },
        CANCEL,
      ],
    }
  })
}

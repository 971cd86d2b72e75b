import { describeTest, type RecordingTest } from '../../formats/recording/folder.ts'
import { Playthrough } from '../play/playthrough.ts'
import type { Context, Scene, Transition } from '../scene.ts'
import { MessageScene } from './message.ts'
import { type Watchable, WatchScene } from './watch.ts'

/** Shows each recorded level with its test result, and then all the results. */
export function watchRecordings(context: Context, tests: readonly RecordingTest[], leave: Transition): Scene {
  const passed = tests.filter(({ failure }) => failure === undefined).length
  const summary = new MessageScene(`${passed} of ${tests.length} passed`, tests.map(describeTest), leave)
  const watchables = tests.flatMap((test): Watchable[] => {
    if (!test.run) return []
    const playthrough = new Playthrough(test.run.setup, test.run.inputs, test.run.start)
    return [{ playthrough, badge: test.name, canTakeOver: false, epilogue: () => describeTest(test) }]
  })
  return watchables.length > 0 ? new WatchScene(context, watchables, summary) : summary
}

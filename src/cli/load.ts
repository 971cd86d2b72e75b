import { QUIT } from '../app/scene.ts'
import { watchRecordings } from '../app/scenes/recordings.ts'
import { describeTest, testRecordings } from '../formats/recording/folder.ts'
import { openFolder } from '../host/recording-files.ts'
import { say, warn } from './output.ts'
import { type DisplayFlags, runInTerminal } from './terminal.ts'

export async function load(folder: string, flags: DisplayFlags & { readonly silent?: boolean }): Promise<void> {
  const tests = testRecordings(openFolder(folder))
  if (tests.length === 0)
    warn(`pacgum: there is no recording in ${folder === '.' ? 'this folder' : folder}: "pacgum -save" makes one`)
  else if (!flags.silent) {
    await runInTerminal(flags, {
      without: '"pacgum -load -silent" tests recordings without one',
      scenes: (app) => [watchRecordings(app, tests, QUIT)],
    })
  }
  for (const test of tests) say(describeTest(test))
  process.exitCode ??= tests.length > 0 && tests.every(({ failure }) => failure === undefined) ? 0 : 1
}

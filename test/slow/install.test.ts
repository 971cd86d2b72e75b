import { execFileSync, execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { environmentIn, ROOT, scratchFolder } from '../command.ts'
import { LACKS_TMUX, openTerminal } from '../terminal.ts'

const MINUTES = 60_000

const USER_FILES = {
  'package.json': '{ "type": "module", "private": true }',
  'bot.js': `import { moveTowards, nearestTile } from 'pacgum'
    export default () => ({ move: ({ view }) => moveTowards(view, nearestTile(view)) })`,
  'typed.ts': `import { createGame, parseConfig, parseLevel, playTurn, type View } from 'pacgum'
    const game = createGame({ game: 'ascii', levels: [parseLevel('#@.#').level] })
    playTurn(game, 'right')
    const view: View = game.view()
    // @ts-expect-error: the types must know what a move is.
    export const wrong = () => game.step('north')
    console.log(view.phase, parseConfig('{"lives": 2}').config.lives)`,
}

/** Without the settings that `npm test` hands down, as a user's shell has none. */
function run(command, cwd) {
  const env = Object.fromEntries(
    Object.entries(environmentIn(cwd)).filter(([name]) => !/^npm_(execpath|package|lifecycle|config_local)/.test(name)),
  )
  return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
}

/** A repository of the files as they stand, with nothing installed or built. */
function freshCheckout() {
  const folder = scratchFolder()
  const files = run('git ls-files -z --cached --others --exclude-standard', ROOT).split('\0')
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(folder, file))
  run('git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test', folder)
  return folder
}

async function expectWorking(folder) {
  const arena = JSON.parse(
    run('npx --no pacgum arena course --scenario 0 --bot bot.js --games 4 --jobs 2 --json', folder),
  )
  expect(arena.wins).toBe(4)

  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
  execFileSync(process.execPath, [tsc, 'typed.ts', '--strict', '--module', 'nodenext', '--target', 'es2023'], {
    cwd: folder,
  })
  expect(run('node typed.js', folder).trim()).toBe('won 2')

  const web = spawn(process.execPath, ['node_modules/pacgum/dist/cli/pacgum.cjs', 'web', '--port', '0', '--no-open'], {
    cwd: folder,
  })
  onTestFinished(() => void web.kill())
  const [address] = /http:\S+/.exec(String(await once(web.stdout, 'data')))
  expect(await (await fetch(address)).text()).toContain('<title>Pacgum')

  if (LACKS_TMUX) return
  const terminal = openTerminal(folder)
  terminal.run('npx --no pacgum play ascii')
  await terminal.shows('#@.......#')
}

describe('installed outside the checkout', () => {
  test('from npm pack, everything works, and the package holds only what it needs', {
    timeout: 10 * MINUTES,
  }, async () => {
    const folder = scratchFolder(USER_FILES)
    // The prepare script would rebuild dist/ under the other tests, so a copy is packed.
    const copy = join(scratchFolder(), 'pacgum')
    mkdirSync(copy)
    for (const name of readdirSync(ROOT).filter((entry) => !['node_modules', '.git'].includes(entry))) {
      cpSync(join(ROOT, name), join(copy, name), { recursive: true })
    }
    run('npm pkg delete scripts.prepare', copy)
    const [{ filename }] = JSON.parse(run(`npm pack --json --pack-destination "${folder}"`, copy))
    run(`npm install --prefer-offline ./${filename}`, folder)
    expect(new Set(readdirSync(join(folder, 'node_modules/pacgum')))).toEqual(
      new Set(['CHANGELOG.md', 'LICENSE', 'README.md', 'dist', 'docs', 'examples', 'package.json', 'python']),
    )
    run(`node "${join(ROOT, 'node_modules/publint/src/cli.js')}" run ${filename} --strict`, folder)
    await expectWorking(folder)
  })

  test('from a git URL, everything works', { timeout: 10 * MINUTES }, async () => {
    const folder = scratchFolder(USER_FILES)
    run(`npm install --prefer-offline "git+${pathToFileURL(freshCheckout()).href}"`, folder)
    await expectWorking(folder)
  })

  test.each(['npm start --silent --', 'node scripts/start.js'])(
    '%s in a fresh clone installs, builds and passes its arguments on',
    { timeout: 10 * MINUTES },
    (start) => {
      const reports = JSON.parse(run(`${start} check examples/config.json --json`, freshCheckout()))
      expect(reports).toMatchObject([{ ok: true }])
    },
  )
})

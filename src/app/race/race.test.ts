import { deflateSync, inflateSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Player } from '../../../test/player.ts'
import { Driver } from '../../bots/driver.ts'
import { Referee } from '../../bots/referee.ts'
import { Dice } from '../../core/dice.ts'
import { InputError } from '../../core/errors.ts'
import { dailySetup } from '../../formats/daily.ts'
import { parseLevel } from '../../formats/level/level.ts'
import { DAILY_TICKS } from '../../formats/replay/contest.ts'
import { SOLO_GAMES } from '../../games/catalogue.ts'
import { resolveSetup } from '../../games/setup.ts'
import { Controls } from '../input/controls.ts'
import { builtInBot } from '../input/stand-ins.ts'
import { Attempt } from '../play/attempt.ts'
import { Playthrough } from '../play/playthrough.ts'
import { tableOf } from '../storage/tables.ts'
import { challengeScene, describeChallenge, readChallenge } from './receiving.ts'
import { offerChallenge } from './sending.ts'

const SITE = 'https://someone.example.org/games/pacgum/'
const THREE_MINUTES = 180_000

/** A player whose links and files are kept in `sent`. */
function sender(options) {
  const sent = []
  const outlet = {
    site: () => SITE,
    share: async (_, text) => void sent.push(text),
    saveFile: async (name, text) => (sent.push(text), name),
  }
  return { outlet, sent, ...options }
}

/** Sends a game that is steered as by a person who leans on the keys: each turn is held down, and some are slips. */
async function sendLongGame(setup, ms, contest) {
  const platform = sender()
  const player = new Player(platform)
  const playthrough = new Playthrough(setup)
  const { game, definition } = playthrough
  const [bot, dice] = [builtInBot('danger', {}).pilot(setup), Dice.real(1)]
  let held = null
  const next = (now, seat) => {
    const move = bot.next(now, seat)
    held = move ?? held
    return move ?? (now.tick % 2 === 0 ? held : dice.chance(1, 40) ? held : null)
  }
  const seats = new Controls(playthrough, () => game.view()).seats.map((seat) =>
    seat.seat === 0 ? { ...seat, pilot: { next } } : seat,
  )
  await new Driver(seats, new Referee({ maxTicks: Math.round(ms / definition.tickMs) }, game), playthrough).playOut(
    game,
  )
  const attempt = new Attempt(player.app, playthrough, tableOf(setup), contest)
  player.app.open(await offerChallenge(player.app, platform.outlet, attempt, playthrough.toReplay()))
  await player.choose(player.screen.items[0].label)
  return {
    player,
    text: platform.sent[0],
    link: platform.sent[0].trim().split('\n').at(-1),
    result: playthrough.toReplay().result,
  }
}

async function playAndEnd(player, key, ms) {
  await player.press(key)
  player.wait(ms)
  await player.press('p')
  await player.choose('End game')
}

async function share(player, { sent }) {
  await player.choose(player.screen.items.find(({ id }) => id === 'challenge').label)
  await player.choose('Share the link')
  return sent.at(-1)
}

async function receiving(text, options) {
  const player = new Player(options)
  player.app.open(challengeScene(player.app, await readChallenge(text)))
  return player
}

const bytesOf = (link) => inflateSync(Buffer.from(link.split('#race=1.')[1], 'base64url')).toString('latin1')
const linkOf = (bytes) => `#race=1.${deflateSync(Buffer.from(bytes, 'latin1')).toString('base64url')}`

describe("a three-minute game's link is under 1,000 characters, and plays to the same end", () => {
  test.each([
    ...SOLO_GAMES.map(({ id }) => [id, resolveSetup({ game: id, seed: 4_000_000_000 })]),
    ['the pack', resolveSetup({ seed: 3, lives: 5, steering: { by: 'pack' } })],
    ['the daily maze', dailySetup('2027-01-01'), { day: { date: '2027-01-01', par: 5000 } }],
  ])('%s', async (_, setup, contest) => {
    const { link, result } = await sendLongGame(setup, THREE_MINUTES, contest)
    const challenge = await readChallenge(link)
    expect(link.length).toBeLessThan(1000)
    expect([challenge.setup, challenge.replay.result]).toEqual([setup, result])
  })
})

test('a run that is too long for a link is offered as a file', async () => {
  const { levels } = dailySetup('2027-01-01')
  const { player, text, result } = await sendLongGame(resolveSetup({ levels, lives: 5 }), 10 * THREE_MINUTES)
  expect(player.screen.notices[0]).toContain(`arcade-${result.score}.challenge`)
  expect((await readChallenge(text)).replay.result).toEqual(result)
})

test("a link holds the player's own level, config and secret", async () => {
  const levels = [parseLevel('name: <b>Mine</b>\n#######\n#@....#\n#######\n', 'a.txt').level]
  for (const options of [
    { game: 'ascii', levels },
    { game: 'maze', config: { lives: 7 } },
    { game: 'course', secret: 'hush' },
  ]) {
    const setup = resolveSetup(options)
    expect((await readChallenge((await sendLongGame(setup, 5000)).link)).setup).toEqual(setup)
  }
})

describe('a race', () => {
  test('shows the checked score, the rival and the lead, and ends with an answer', async () => {
    const [anns, bobs] = [sender(), sender()]
    const ann = await Player.playing('arcade', anns)
    await playAndEnd(ann, 'left', 7000)
    await ann.choose('Challenge a friend')
    await ann.choose('Add your name')
    await ann.press('A', 'n', 'n', 'enter')
    await ann.choose('Share the link')
    expect(anns.sent[0]).toMatch(/^Pacgum: Arcade\nI scored 70 in 0:0\d.\nRace me:\nhttps:\S+#race=1\.\S+[a-z\d]$/i)

    const bob = await receiving(anns.sent[0], bobs)
    expect(await bob.text()).toMatch(/Ann scored 70 in 0:0\d, checked by playing it again/)
    await bob.choose('Race')
    await bob.press('right')
    bob.wait(4700)
    const { pacman, rival } = bob.screen.picture
    expect(rival.x).toBeLessThan(pacman.x - 2)
    await bob.press('up')
    bob.wait(3000)
    const { lead } = bob.screen.hud
    expect([lead, bob.screen.picture.rival, await bob.text()]).toEqual([
      bob.view.score - 70,
      undefined,
      expect.stringContaining(`LEAD +${lead}`),
    ])
    await bob.press('p')
    await bob.choose('End game')
    expect(bob.screen).toMatchObject({
      title: 'You win!',
      lines: expect.arrayContaining([`You beat Ann (70) by ${lead} points.`]),
    })
    expect(await share(bob, bobs)).toContain(`I beat Ann (70) by ${lead} points.`)
    expect((await readChallenge(bobs.sent[0])).run.score).toBe(70 + lead)
  })

  test('keeps its rival through Save and quit, a rewind and Restart', async () => {
    const { link } = await sendLongGame(resolveSetup({ seed: 9 }), 30_000)
    const before = await receiving(link)
    await before.choose('Race')
    await before.press('right')
    before.wait(7000)
    const { hud } = before.screen
    await before.press('p')
    await before.choose('Save and quit')
    const player = new Player({ kept: before.storage.kept })
    await player.choose('Continue Arcade, a race')
    expect([player.screen.hud.lead, hud.lead < 0]).toEqual([hud.lead, true])
    player.app.handle({ type: 'rewind', ms: 60_000 })
    expect(player.screen.hud.lead).toBe(0)
    await player.press('p')
    await player.choose('Restart')
    expect([player.screen.setup.seed, player.screen.hud.lead]).toEqual([9, 0])
  })

  test('says that a practice game is one', async () => {
    const platform = sender()
    const player = await Player.playing('arcade', platform)
    await playAndEnd(player, 'b', 9000)
    const text = await share(player, platform)
    expect([text, describeChallenge(await readChallenge(text)).join()]).toEqual(
      Array(2).fill(expect.stringContaining('practice')),
    )
  })

  test('is not won with help', async () => {
    const player = await receiving((await sendLongGame(resolveSetup({ seed: 9 }), 5000)).link)
    await player.choose('Race')
    await playAndEnd(player, 'b', 12_000)
    expect(player.screen).toMatchObject({ isVictory: false, title: 'Race over' })
    expect(player.screen.lines[0]).toMatch(/^With help, you beat your friend/)
  })

  test('can be had against your own best, which neither a worse game nor a helped one replaces', async () => {
    const player = await Player.playing('arcade')
    await playAndEnd(player, 'left', 7000)
    for (const [key, ms] of [
      ['left', 4500],
      ['b', 20_000],
    ]) {
      await player.choose('Play again')
      await playAndEnd(player, key, ms)
    }
    await player.choose('Menu')
    await player.choose('Race your best: 70')
    await playAndEnd(player, 'left', 7000)
    expect(player.screen.lines[0]).toBe('A draw with your best (70).')
  })

  test('as a ghost is no practice, and is won by holding Pac-Man to less', async () => {
    const platform = sender({ preset: { steering: { by: 'people', players: 1 } } })
    const player = await Player.playing('arcade', platform)
    await playAndEnd(player, 'left', 9000)
    const text = await share(player, platform)
    expect(text).toMatch(/^Pacgum: Arcade, as Blinky\nI held Pac-Man to \d+ in 0:0\d.\nRace me/)
    const other = await receiving(text)
    await other.choose('Race')
    await playAndEnd(other, 'left', 15_000)
    expect(other.screen.backdrop.hud.lead).toBeLessThan(0)
    expect(other.screen).toMatchObject({ isVictory: false, lines: ['You left the race.'] })
  })

  test('of versus can only be watched', async () => {
    const platform = sender({ preset: { steering: { by: 'people', players: 2 } } })
    const player = await Player.playing('arcade', platform)
    await player.press('a', 'left', 'a')
    await playAndEnd(player, 'left', 9000)
    expect((await receiving(await share(player, platform))).screen.items.map(({ label }) => label)).toEqual([
      'Watch',
      'Back',
    ])
  })
})

describe('a link of version 1', () => {
  const PINNED = [
    [
      '#race=1.eJyrVioqzUktDkstKs7Mz1OyMtRRSk_MTVWyUkosSk5MSVXSUSpOTU1RsjIxgAEdpZzUstQcsNr8gpLM_LxiJavqWh2l4uT8olQlK0NDcwMdpZLM5OxiJStLA4Narg8fPnzIiP3Ql2LdsPWDdom7h-8Hn1Cf0mn_AQsqLJQ',
      'Your friend scored 1170 in 0:15',
    ],
    [
      '#race=1.eJw1y0ELgjAYh3G35dKColt0_J93KEqC94N0L32R4XSxaSDiZy8Kes6_Z0IYHMcbh2h9BzoZ1PeWQXhwaNjxCIPIXIEux38Gjl_sfto_e-u7CJpmA9-5EYSWKzu037H0gUHFuTDobdlE0LWYV0KKbZInu_VBZWqTarGQSqf7XItML2Uq3x9LlSYJ',
      'Your friend scored 535 in 0:15',
    ],
    [
      '#race=1.eJwdyr0NwjAQBtCeMb7aQo6AgpuDnyqFcU7GiokjXxIJRdkAUbIS69wGIGif3owyJpYTF4m5A1UGwd0YBFe8axgGwtyANgaJJ07_IgNziV0AzbjcQeidb7EY5H6IuZOfpzixgHaLgfhcGFRVW2swRN8KaG_tslJVvdb6DOvzQfX4UH2_xs8XP7c2gQ',
      'Your friend scored 1140 in 0:15',
    ],
    [
      '#race=1.eJyrVkpJLElVslIyMjAy1zUw1DUwVNJRKk7OL0pVsjI3MdBRKslMzi5WsrI0MKjl-vDhw4eM2GVHQ2Jj4mNiQ-JbmRXZGZmhUFnh9InomPb_AAklGag',
      'Your friend scored 740 in 0:15',
    ],
  ]
  const [[link]] = PINNED

  test.each(PINNED)('opens: %#', async (text, words) => {
    expect(describeChallenge(await readChallenge(`See ${text}.`)).join(' ')).toContain(words)
  })

  test.each(['\r\n', '\n> ', '%20'])('opens wherever mail has wrapped it with %j', async (wrap) => {
    for (const width of [23, 29, 31, 72]) {
      const lines = `https://example.org/pacgum/${link}`.match(new RegExp(`.{1,${width}}`, 'g'))
      const mail = (kept) => ['Race me:', ...kept, 'Sent from my phone'].join(wrap)
      expect((await readChallenge(mail(lines))).run.score).toBe((await readChallenge(link)).run.score)
      await expect(readChallenge(mail(lines.slice(0, -1)))).rejects.toThrow('cut short or damaged')
    }
  })

  test('that is cut anywhere, or has any character changed, says so', async () => {
    for (let at = '#race=1.'.length; at < link.length - 1; at++) {
      await expect(readChallenge(link.slice(0, at))).rejects.toThrow('cut short or damaged')
      const changed = link.slice(0, at) + (link[at] === 'Q' ? 'g' : 'Q') + link.slice(at + 1)
      await expect(readChallenge(changed)).rejects.toThrow('cut short or damaged')
    }
  })

  test.each([
    [/"score":\d+/, '"score":99999', 'it says 99999 points, but its moves score'],
    [/"ticks":\d+/, '"ticks":2000001', 'at most 2 million ticks'],
    [/"ticks":\d+/, '"ticks":5', 'damaged'],
    ['"game":"arcade"', '"game":"chess"', 'unknown here'],
    ['"game":"arcade"', '"game":"capture"', 'from a later Pacgum'],
    ['"rulesVersion":1', '"rulesVersion":99', 'update Pacgum'],
    ['"game"', '"date":"2027-02-31","game"', 'damaged'],
    [/"ticks":\d+/, `"ticks":${DAILY_TICKS + 1},"date":"2027-01-01"`, 'damaged'],
    [/$/, '\0'.repeat(5_000_000), 'larger than the limit of 1 MB'],
  ])('that was packed again with another %s is refused', async (old, changed, reason) => {
    await expect(readChallenge(linkOf(bytesOf(link).replace(old, changed)))).rejects.toThrow(reason)
  })

  test('keeps a name to letters, and a later version is refused by name', async () => {
    const named = bytesOf(link).replace('"score"', '"name":"<i>\\u001b[2JEve","score"')
    expect((await readChallenge(linkOf(named))).run.name).toBe('i2JEve')
    await expect(readChallenge('#race=2.abc')).rejects.toThrow('from a later Pacgum')
  })

  test('is opened or refused, whatever is packed in it', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...PINNED),
        fc.nat(),
        fc.uint8Array({ maxLength: 4 }),
        async ([text], place, noise) => {
          const bytes = bytesOf(text)
          const at = place % bytes.length
          const spoilt = bytes.slice(0, at) + String.fromCharCode(...noise) + bytes.slice(at + 1)
          const outcome = await readChallenge(linkOf(spoilt)).catch((error) => error)
          expect(outcome instanceof InputError || outcome.replay.result.score === outcome.run.score).toBe(true)
        },
      ),
    ))
})

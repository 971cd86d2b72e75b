import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from 'vitest'
import { pacgum, scratchFolder } from '../command.ts'
import { describeInChromium, newProfile, PHONE, Player, site } from './harness.ts'

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] }

/** Lets time pass first, as a person would on a new screen. */
async function choose(player, ...labels) {
  for (const label of labels) {
    await player.wait(1500)
    await player.click(label)
  }
}

async function steerAndEnd(player, key) {
  await player.sees('game play')
  await player.press(key)
  await player.wait(7000)
  const score = await player.score()
  await player.press('KeyP')
  await choose(player, 'End game')
  await player.sees('end')
  return score
}

async function downloaded(player, label) {
  const [download] = await Promise.all([player.page.waitForEvent('download'), choose(player, label)])
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') }
}

describeInChromium('the daily maze and challenges', (it) => {
  it('take a go from one player to a race on a page with no server, and to the command', async () => {
    const ann = await Player.at(site.url, await newProfile(CLIPBOARD))
    await choose(ann, 'Daily maze', 'Play')
    const score = await steerAndEnd(ann, 'ArrowLeft')
    await choose(ann, 'Challenge a friend', 'Share the link')
    await ann.page.waitForSelector('.toast:has-text("Copied")')
    const text = await ann.page.evaluate(() => navigator.clipboard.readText())
    expect(text).toMatch(new RegExp(`^Pacgum: the daily maze of .*\nI scored ${score} .*\nFirst go. Streak: 1 day.`))
    const folder = scratchFolder()
    expect(pacgum(['race', text], folder).stdout).toContain(`Your friend scored ${score} in`)

    pacgum(['web', '--export', 'site'], folder)
    const address = pathToFileURL(join(folder, 'site/index.html')) + text.slice(text.indexOf('#'))
    const bob = await Player.at(address)
    await bob.sees('menu game')
    expect(await bob.text('header')).toContain(`scored ${score} in`)
    await choose(bob, 'Race')
    const own = await steerAndEnd(bob, 'ArrowRight')
    expect(Number(await bob.text('.hud .lead dd'))).toBe(own - score)
    await choose(bob, 'Send your answer')
    const file = await downloaded(bob, 'Save as a file')
    await ann.drop({ [file.name]: file.text })
    await ann.page.waitForSelector(`header:has-text("scored ${own} in")`)

    await bob.page.goto(address.slice(0, -5))
    await bob.page.waitForSelector('.notices:has-text("cut short")')
    const mail = text.replace(/.{60}/g, '$&\n> ')
    await choose(bob, 'Paste the whole link')
    await bob.page.getByLabel('Paste here').fill(mail)
    await bob.page.waitForSelector(`header:has-text("scored ${score} in")`)

    await choose(ann, 'Back')
    await ann.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), mail)
    await ann.press('ControlOrMeta+KeyV')
    await ann.page.waitForSelector(`header:has-text("scored ${score} in")`)
  })

  it("go to a phone's Share sheet", async () => {
    const profile = await newProfile(PHONE)
    await profile.addInitScript(() => (navigator.share = async ({ text }) => void (window.shared = text)))
    const player = await Player.playing('game=arcade&seed=5', profile)
    await steerAndEnd(player, 'ArrowLeft')
    await choose(player, 'Challenge a friend', 'Share the link')
    expect(await player.page.evaluate(() => window.shared)).toContain(`Race me:\n${site.url}#race=1.`)
  })
})

describeInChromium('a backup', (it) => {
  it('carries a score and a day from one browser to a terminal, and from there to another browser', async () => {
    const player = await Player.at()
    await choose(player, 'Daily maze', 'Play')
    const score = await steerAndEnd(player, 'ArrowLeft')
    await player.winCorridor()
    await choose(player, 'Menu', 'Back', 'Settings')
    const { name, text } = await downloaded(player, 'Back up')
    const folder = scratchFolder({ [name]: text, 'cut.backup': text.slice(0, -20) })
    expect(pacgum(['restore', 'cut.backup'], folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cut short'),
    })
    expect(pacgum(['restore', name], folder).stdout).toContain('Added 1 score, 1 daily result, 2 best runs.')
    expect([1, 2].map(() => pacgum(['backup', 'again.backup'], folder).status)).toEqual([0, 2])

    const other = await Player.at()
    await choose(other, 'Settings')
    const [picker] = await Promise.all([other.page.waitForEvent('filechooser'), choose(other, 'Restore')])
    await picker.setFiles(join(folder, 'again.backup'))
    await other.page.waitForSelector('.notices:has-text("Added 1 score")')
    await choose(other, 'OK', 'Daily maze')
    await other.page.waitForSelector(`header:has-text("Your first go: ${score},")`)
  })
})

import { expect, test } from 'vitest'
import { levelOf } from '../../../test/games.ts'
import { Player } from '../../../test/player.ts'
import { clearRow, ownPlaceOf } from './banner.ts'
import { uncrowded } from './crowding.ts'

const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)

test('ghosts that wait on one tile sit apart, keep that tile shown, and never jump', async () => {
  const player = await Player.playing('course', { isSmooth: true })
  await player.press(' ')
  let before = player.screen.picture.ghosts
  expect(before.flatMap((a) => before.filter((b) => a !== b && apart(a, b) < 2))).toEqual([])
  while (player.view.tick < 55) {
    player.wait(20, 20)
    const { ghosts, view } = player.screen.picture
    expect(ghosts.filter((ghost, index) => apart(ghost, before[index]) >= 1)).toEqual([])
    expect(ghosts.filter(({ x, y }) => view.tiles[Math.round(y)][Math.round(x)] === '#')).toEqual([])
    expect(ghosts.some((ghost) => apart(ghost, view.ghosts[4]) === 0)).toBe(true)
    before = ghosts
  }
})

test('ghosts that walk as one are shown in file, and out of the walls', () => {
  const view = { tiles: ['#    #'], pacman: { x: 4, y: 0 } }
  const placesAt = (x) => {
    const ghost = { x, y: 0, ghost: { mode: 'chase', direction: 'right' } }
    return uncrowded([ghost, ghost, ghost], view, 1).map((sprite) => sprite.x)
  }
  expect(placesAt(3)).toEqual([3, 2.6, 2.8])
  expect(placesAt(1.1)).toEqual([1.1, 1, 1])
})

test('a banner goes to the nearest rows that nobody is on, or failing that, not on Pac-Man', async () => {
  const topIn = async (...rows) => {
    const { picture } = (await Player.playing('screen', { content: { levels: [levelOf(...rows)] } })).screen
    return clearRow(picture, { x: -0.5, y: -0.5, width: 5, height: rows.length }, { width: 5, height: 1 })
  }
  expect(await topIn('# . #', '# 1 #', '# @ #', '#   #', '#   #')).toBe(3)
  expect(await topIn('# 1 #', '# 1 #', '# @ #', '# . #', '# 1 #')).toBe(3)
})

test('a game that waits for a move has its banner under the house, unless somebody is there', async () => {
  const player = await Player.playing('arcade')
  player.waitFor(({ picture }) => picture.banner.text === 'READY!')
  const { picture } = player.screen
  const { bannerAt } = picture.view
  const ghosts = [{ ...picture.ghosts[0], x: bannerAt.x + 2, y: bannerAt.y }]
  expect([ownPlaceOf(picture), ownPlaceOf({ ...picture, ghosts })]).toEqual([bannerAt, null])
})

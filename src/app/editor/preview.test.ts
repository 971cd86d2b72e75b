import { describe, expect, test } from 'vitest'
import { Maker } from '../../../test/maker.ts'
import { makeDraft } from '../../formats/level/draft.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { setupOfQuery } from '../choosing/links.ts'
import { actorsOf } from './actors.ts'
import { editSketch } from './opening.ts'
import { builtInSketches } from './starts.ts'

const housed = (corridor, house) => `#########\n#${corridor}#\n####-####\n##${house}##\n#########\n`
const COURSE = 'game: course\n\n#########\n#P.....G#\n#########\n'

describe('the ghosts that are shown', () => {
  test.each([
    ['one in the house', housed('P......', '  G  '), 'to play just the 1 drawn', 0],
    ['one in a corridor', housed('P.....G', '     '), 'none starts here: (7,1)', 1],
    ['none', housed('P......', '     '), undefined, 0],
  ])("are the house's own, with %s drawn", async (_, text, hint, idle) => {
    const maker = Maker.editing('a.txt', text)
    const { counts, problems, drawing } = maker.screen
    expect([counts[6], problems.at(0)?.message]).toEqual([4, hint && expect.stringContaining(hint)])
    expect(actorsOf(drawing).filter(({ isIdle }) => isIdle).length).toBe(idle)
    await maker.press('p')
    const starts = maker.view.ghosts.map(({ x, y, offsetX, offsetY }) => ({ x: x + offsetX, y: y + offsetY }))
    expect(drawing.ghosts).toMatchObject(starts)
  })

  test('raise no hint in a Surprise or in the 1980 maze', async () => {
    for (const start of ['Surprise', builtInSketches()[0].name])
      expect((await Maker.starting(start)).screen.problems).toEqual([])
  })

  test('are there before the dots are', () => {
    expect(Maker.editing('a.txt', housed('P      ', '     ')).screen.counts[6]).toBe(4)
  })
})

describe('options', () => {
  test("are the level's own, and are shown, played, kept and linked", async () => {
    const maker = Maker.editing('a.txt', COURSE, { hasDisk: false })
    maker.app.changeSettings({ options: { 'course.scenario': 1 } })
    expect(await maker.text()).toContain('scenario 4: five ghosts')
    await maker.press('g', 'down', 'right')
    expect(await maker.text()).toContain('2: two ghosts  3: three ghosts')
    await maker.press('enter', 'c')
    maker.wait(300)
    expect([maker.screen.counts[6], maker.app.settings.options]).toEqual([0, { 'course.scenario': 1 }])
    await maker.press('p')
    const { options } = maker.screen.setup
    const { searchParams } = new URL(maker.links[0].fragment, 'https://example.org')
    expect([options.scenario, setupOfQuery(searchParams, definitionOf('course'), {}).options]).toEqual([0, options])
    const later = await Maker.starting('a', { hasDisk: false, drafts: maker.drafts })
    expect(later.screen.options).toEqual(['scenario 0: no ghosts', 'tunnels open'])
  })

  test('are a change, which the file keeps', async () => {
    const first = Maker.editing('a.txt', COURSE)
    await first.press('g', 'down', 'right', 'enter', 'escape')
    await first.choose('Keep it as a draft')
    const second = Maker.editing('a.txt', COURSE, { drafts: first.drafts })
    await second.press('s')
    expect([second.files['a.txt'], second.drafts]).toEqual([expect.stringContaining('\noptions: scenario=0\n'), {}])
    const { screen } = new Maker({ files: second.files }).open('a.txt')
    expect(screen).toMatchObject({ options: ['scenario 0: no ghosts', 'tunnels open'], isChanged: false })
  })

  test('are asked about once, where the format cannot hold them', async () => {
    const maker = Maker.editing('a.screen', '#####\n#@ $#\n#####\n')
    await maker.press('g', 'down', 'right', 'enter', 's')
    expect(maker.screen.notices).toEqual([expect.stringContaining('the options are left out (difficulty=')])
    await maker.choose('Save anyway')
    await maker.press('s')
    expect(maker.screen).toMatchObject({ role: 'draw', isChanged: false })
  })

  test('stay as they were after Esc', async () => {
    const maker = Maker.editing('a.txt', COURSE)
    const { options } = maker.screen
    await maker.press('g', 'down', 'right', 'up', 'right', 'escape')
    expect(maker.screen).toMatchObject({ options, gameTitle: 'Course', isChanged: false })
  })

  test('come with a link, but for those that make no sense', () => {
    const maker = new Maker()
    const sketch = { name: 'a', game: 'course', rows: ['#####', '@.#..', '#####'], legend: null }
    maker.app.open(editSketch(maker.host, sketch, undefined, { wrap: 'false', scenario: 'x' }))
    expect(maker.screen.options).toEqual(['scenario 4: five ghosts', 'tunnels closed'])
    expect(maker.screen.problems).toMatchObject([{ message: 'course leaves out 2 dots out of reach' }])
  })

  test("are the menu's for a draft of version 1, as they were", async () => {
    const sketch = { name: 'Old', game: 'course', rows: ['#@.1#'], legend: null }
    const maker = new Maker({ drafts: { 1: makeDraft({ sketch }).replace('"version": 2', '"version": 1') } })
    maker.app.changeSettings({ options: { 'course.scenario': 2 } })
    await maker.choose('Level editor')
    await maker.choose('Old')
    expect(maker.screen.counts[6]).toBe(2)
  })
})

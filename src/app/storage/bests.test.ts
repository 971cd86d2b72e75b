import { expect, test } from 'vitest'
import { playedBy } from '../../../test/losers.ts'
import { dailyTableOf, keepIfBest } from './bests.ts'
import { RecordStore } from './record-store.ts'

test("the best runs of the latest 15 daily mazes are kept, and every game's", async () => {
  const [store, replay] = [new RecordStore(), playedBy({ game: 'arcade', seed: 1 })]
  const days = Array.from({ length: 20 }, (_, day) => dailyTableOf(`2027-01-${day + 10}`).name)
  for (const name of ['arcade', ...days]) await keepIfBest(store, name, replay)
  expect(store.idsOf('best')).toEqual(['arcade', ...days.slice(-15)])
})

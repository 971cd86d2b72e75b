import { expect, onTestFinished, test, vi } from 'vitest'
import { keepChecking } from './allowance.ts'

test('a check that is asked for replaces the next, and none follows a last one', () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const times = []
  const { checkNow, stop } = keepChecking(() => times.push(performance.now()))
  vi.advanceTimersByTime(130)
  checkNow()
  vi.advanceTimersByTime(150)
  stop()
  checkNow()
  vi.advanceTimersByTime(1000)
  expect(times).toEqual([100, 130, 230, 280])
})

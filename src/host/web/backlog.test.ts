import { Writable } from 'node:stream'
import { expect, test } from 'vitest'
import { Backlog } from './backlog.ts'

function unreadLines(backlog, count) {
  const lines = Array.from({ length: count }, () => new Writable({ write() {} }))
  for (const line of lines) backlog.watch(line)
  return lines
}

test('drops those that have been behind for longest, until all together are within the bound', () => {
  const backlog = new Backlog(100)
  const [late, early, idle, next] = unreadLines(backlog, 4)
  early.write(Buffer.alloc(40))
  backlog.trim()
  late.write(Buffer.alloc(50))
  backlog.trim()
  expect(early.destroyed).toBe(false)
  next.write(Buffer.alloc(50))
  backlog.trim()
  expect([early, late, next, idle].map((line) => line.destroyed)).toEqual([true, false, false, false])
})

test('lets one answer be larger than the bound', () => {
  const backlog = new Backlog(100)
  const [line] = unreadLines(backlog, 1)
  line.write(Buffer.alloc(500))
  backlog.trim()
  expect(line.destroyed).toBe(false)
})

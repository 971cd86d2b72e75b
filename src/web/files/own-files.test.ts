import { expect, onTestFinished, test, vi } from 'vitest'
import { definitionOf } from '../../games/catalogue.ts'
import { OwnFiles } from './own-files.ts'

test("files opened while the server is answering are not replaced by the server's", async () => {
  const definition = definitionOf('ascii')
  const contentOf = (source) => ({ levels: definition.builtInLevels(), source, notices: [] })
  vi.stubGlobal('fetch', async () => Response.json({ playable: { content: contentOf('edited') } }))
  vi.stubGlobal('location', new URL('http://127.0.0.1:1980/'))
  onTestFinished(() => void vi.unstubAllGlobals())
  const files = new OwnFiles()
  files.useServed({ playable: { content: contentOf('served') } })
  const reading = files.contentFor(definition)
  files.use(contentOf('dropped'))
  expect((await reading).source).toBe('edited')
  expect((await files.contentFor(definition)).source).toBe('dropped')
})

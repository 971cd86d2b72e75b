import type { EnteredScores } from '../../app/storage.ts'
import { messageOf } from '../../core/errors.ts'
import { parseObject } from '../../core/json.ts'
import type { Highscore, TableId } from '../../formats/highscore-table.ts'
import { addServerScore } from '../files/server.ts'
import type { Shelf } from './shelf.ts'

const START = 'unsent/'
const RETRY_MS = 3000

interface Letter {
  readonly table: TableId
  readonly entry: Highscore
}

/** Scores for a config's file. Each stays in the browser until the server has taken it. */
export class Outbox {
  private readonly shelf: Shelf
  private retry: ReturnType<typeof setTimeout> | undefined

  constructor(shelf: Shelf) {
    this.shelf = shelf
    void this.sendAll()
  }

  /** The score is safe by the time that this returns. */
  post(gameId: string, { name, file }: TableId, entry: Highscore): Promise<EnteredScores> {
    const letter = { table: { name, file }, entry }
    this.shelf.write(START + gameId, JSON.stringify(letter))
    return this.send(gameId, letter).catch((error) => ({
      entries: [entry],
      place: 0,
      notices: [`${messageOf(error)}. This browser keeps the score, and saves it as soon as it can.`],
    }))
  }

  private async send(gameId: string, { table, entry }: Letter): Promise<EnteredScores> {
    try {
      const scores = await addServerScore(table, entry, gameId)
      this.shelf.remove(START + gameId)
      return scores
    } catch (error) {
      clearTimeout(this.retry)
      this.retry = setTimeout(() => void this.sendAll(), RETRY_MS)
      throw error
    }
  }

  private async sendAll(): Promise<void> {
    for (const key of this.shelf.keys(START)) {
      const letter = parseObject(this.shelf.read(key) ?? '') as Letter | undefined
      if (letter) await this.send(key.slice(START.length), letter).catch(() => {})
    }
  }
}

import { buildLevel, type Level } from '../core/level.ts'

/** Levels drawn in the text format, built on first use so that start-up does not pay for them. */
export function builtInLevels(drawings: Readonly<Record<string, readonly string[]>>): () => readonly Level[] {
  let levels: readonly Level[] | undefined
  return () => (levels ??= Object.entries(drawings).map(([name, rows]) => buildLevel(name, rows).level))
}

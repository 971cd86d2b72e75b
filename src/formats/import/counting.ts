/** How often each one occurs, the commonest first. */
export function tally<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return new Map([...counts].sort((a, b) => b[1] - a[1]))
}

export function shareOf<Value>(values: readonly Value[], passes: (value: Value, index: number) => unknown): number {
  return values.reduce((count, value, index) => count + (passes(value, index) ? 1 : 0), 0) / (values.length || 1)
}

/** The first of those with the highest score. */
export function bestOf<Value>(values: readonly Value[], scoreOf: (value: Value) => number): Value | undefined {
  const scores = values.map(scoreOf)
  return values[scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0)]
}

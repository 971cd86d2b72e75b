/** A long job that yields wherever it can be put aside, so that a screen need not wait for it. */
export type Work<Result> = Generator<undefined, Result>

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
  }
}

/** Goes on with it for about so long. */
export function workFor(work: Work<void>, ms: number): void {
  const end = performance.now() + ms
  while (!work.next().done && performance.now() < end);
}

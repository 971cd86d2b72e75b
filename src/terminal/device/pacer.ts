/** Asks a terminal for its status, which it gives once it has shown all that came before. */
const PROBE = '\x1b[5n'
export const PROBE_ANSWER = '\x1b[0n'

const BYTES_A_PROBE = 400
const MOST_UNANSWERED = 3
/** An answer this late is taken for lost. */
const PATIENCE_MS = 5000

/**
 * Tells when a terminal has fallen behind. A full write buffer says so too, but only after seconds of frames have
 * queued up in it. A terminal that has never answered is asked once, and is not paced.
 */
export class Pacer {
  private hasAnswered = false
  private unanswered = 0
  private bytesSinceProbe = BYTES_A_PROBE
  private probedAt = 0

  /** Whether an answer is on its way, which the shell would get if we left now. */
  get expectsAnswer(): boolean {
    return this.unanswered > 0
  }

  isBehind(now: number): boolean {
    if (this.hasAnswered && now - this.probedAt > PATIENCE_MS) this.unanswered = 0
    return this.unanswered >= MOST_UNANSWERED
  }

  /** What to write after a frame of this size. */
  probeAfter(bytes: number, now: number): string {
    this.bytesSinceProbe += bytes
    if (this.bytesSinceProbe < BYTES_A_PROBE || (!this.hasAnswered && this.unanswered > 0)) return ''
    this.bytesSinceProbe = 0
    this.unanswered++
    this.probedAt = now
    return PROBE
  }

  noteAnswer(): void {
    this.hasAnswered = true
    this.unanswered = Math.max(0, this.unanswered - 1)
  }

  /** How long an answer is worth waiting for. */
  get patienceMs(): number {
    return this.hasAnswered ? PATIENCE_MS : 200
  }
}

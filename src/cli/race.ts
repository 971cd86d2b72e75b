import { type CheckedChallenge, challengeScene, describeChallenge, readChallenge } from '../app/race/receiving.ts'
import { LIMITS } from '../core/limits.ts'
import { holdsChallenge } from '../formats/replay/challenge-link.ts'
import { readText } from '../host/reading.ts'
import { say } from './output.ts'
import { type DisplayFlags, hasTerminal, runInTerminal } from './terminal.ts'

export function readChallengeFile(file: string): Promise<CheckedChallenge> {
  return readChallenge(readText(file, LIMITS.challengeFileBytes))
}

/** With no terminal, it only checks the challenge. */
export async function race(given: string, flags: DisplayFlags): Promise<void> {
  const isLink = holdsChallenge(given) || /^https?:\/\//.test(given)
  const challenge = await (isLink ? readChallenge(given) : readChallengeFile(given))
  if (!hasTerminal()) return describeChallenge(challenge).forEach((line) => say(line))
  return runInTerminal(flags, {
    without: 'open the link in a browser',
    scenes: (app) => [challengeScene(app, challenge)],
    quitsAtMenu: true,
  })
}

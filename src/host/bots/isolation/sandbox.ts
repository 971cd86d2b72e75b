import type { Launch } from '../spec.ts'
import { BUBBLEWRAP } from './bubblewrap.ts'
import type { Cell, Confiner, Sandbox } from './places.ts'
import { SEATBELT } from './seatbelt.ts'

export const CONFINER: Confiner | undefined = new Map([
  ['linux', BUBBLEWRAP],
  ['darwin', SEATBELT],
]).get(process.platform)

/** Its `env` is all that the process is to have. */
export function confined({ program, args, env }: Launch, sandbox: Sandbox, cell: Cell): Launch {
  const command = args ? [program, ...args] : ['/bin/sh', '-c', program]
  const options = (CONFINER as Confiner).argumentsOf({ ...cell, places: [...sandbox.places, ...cell.places] })
  return {
    program: sandbox.tool,
    args: [...options, ...command],
    env: { ...sandbox.env, HOME: cell.temporary, TMPDIR: cell.temporary, ...env },
    hasOwnEnv: true,
  }
}

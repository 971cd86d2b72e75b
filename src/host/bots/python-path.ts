import { delimiter } from 'node:path'
import { builtFile } from '../built-file.ts'

/** A PYTHONPATH on which `import pacgum` finds the package of this very release. */
export function pythonPath(): string {
  return [builtFile('../python'), process.env.PYTHONPATH].filter(Boolean).join(delimiter)
}

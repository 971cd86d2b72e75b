import { writeFileSync } from 'atomically'
import { onFile } from './files.ts'

/** Makes the folders, and replaces the file in one step, so that it is never left half written. */
export function saveText(file: string, text: string): void {
  // With no timeout it would retry a full disk or a refused write for seconds.
  onFile(file, 'write it', () => writeFileSync(file, text, { timeout: 200 }))
}

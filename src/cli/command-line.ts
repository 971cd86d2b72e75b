function quoted(word: string): string {
  if (process.platform === 'win32') return /^[\w./:\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '\\"')}"`
  if (/^[\w./:-]+$/.test(word)) return word
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`
}

/** A `pacgum` command that can be pasted into a shell. */
export function commandLineOf(words: readonly string[]): string {
  return ['pacgum', ...words].map(quoted).join(' ')
}

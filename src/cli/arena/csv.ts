import { printable } from '../../core/text.ts'

export type CsvRow = readonly (string | number | undefined)[]

function csvField(value: string | number = ''): string {
  if (typeof value === 'number') return String(value)
  // A spreadsheet would run a bot's text as a formula, even after a space, or a semicolon where that parts the columns.
  const text = value.replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'")
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

export const csvLine = (row: CsvRow): string => printable(row.map(csvField).join())

/** A file for a spreadsheet, which takes UTF-8 for the system's own encoding unless it begins with this mark. */
export const csvFile = (rows: readonly CsvRow[]): string => `\uFEFF${rows.map(csvLine).join('\n')}\n`

/** Columns are right-aligned, but for the last, which may be of any length. */
export function inColumns(rows: readonly (readonly (string | number)[])[], gap = '  '): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)))
  const pad = (cell: string | number, column: number): string =>
    String(cell).padStart(column === widths.length - 1 ? 0 : widths[column])
  return rows.map((row) => row.map(pad).join(gap).trimEnd())
}

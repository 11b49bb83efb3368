export interface Table {
  title: string
  columns: readonly string[]
  rows: readonly (readonly string[])[]
  /** Paragraphs under the table. */
  notes?: readonly string[]
}

export function renderTable({ title, columns, rows, notes = [] }: Table): string {
  const widths = columns.map((name, index) => Math.max(3, name.length, ...rows.map((row) => row[index]?.length ?? 0)))
  const line = (cells: readonly string[]): string =>
    `| ${widths.map((width, index) => (cells[index] ?? '').padEnd(width)).join(' | ')} |`
  const grid = [columns, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n')
  return [`### ${title}`, grid, ...notes].join('\n\n')
}

/** The cell that ends a row with a target. */
export function verdict(met: boolean): string {
  return met ? 'met' : 'MISSED'
}

export function figure(value: number, decimals = 0): string {
  return value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals })
}

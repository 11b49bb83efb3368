// Controls and line separators end a line; direction overrides reorder it; tag characters hide text in it.
const unsafeRun = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufeff\u{e0000}-\u{e007f}]+/gu

let graphemes: Intl.Segmenter | undefined

/** Workspace text made safe for one line: each run of line breaks and control characters becomes one space. */
export function oneLine(text: string): string {
  return text.toWellFormed().replace(unsafeRun, ' ')
}

/** At most `maxLength` UTF-16 units, ending in `…` when cut, and never cut inside a character as people see it. */
export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text
  if (maxLength < 1) return ''
  const end = Math.floor(maxLength) - 1
  // Between two printable ASCII characters is always a boundary, which spares loading the segmenter.
  if (/^[ -~]{2}$/.test(text.slice(Math.max(0, end - 1), end + 1))) return `${text.slice(0, end)}…`
  graphemes ??= new Intl.Segmenter('en', { granularity: 'grapheme' })
  return `${text.slice(0, graphemes.segment(text.slice(0, end + 2)).containing(end)?.index ?? 0)}…`
}

/** What was thrown, as a message. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

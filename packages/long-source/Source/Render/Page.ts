import { cutAfter } from '../Partition/Cut.ts'

export interface Page {
  text: string
  /** Where the next page starts, if there is one. */
  cursor?: number
}

/** At most `tokens` of `text` from `cursor` on, ending with a whole line unless one line alone is too long. */
export function pageOf(text: string, cursor: number, tokens: number): Page {
  if (!Number.isInteger(cursor) || cursor < 0 || (cursor > 0 && cursor >= text.length)) {
    throw new Error(`cursor ${cursor} is outside this result; leave it out to start again`)
  }
  const end = cutAfter(text, cursor, tokens)
  if (end >= text.length) return { text: text.slice(cursor) }
  const lineEnd = text.lastIndexOf('\n', end)
  if (lineEnd <= cursor || lineEnd === text.length - 1) return { text: text.slice(cursor, end), cursor: end }
  return { text: text.slice(cursor, lineEnd), cursor: lineEnd + 1 }
}

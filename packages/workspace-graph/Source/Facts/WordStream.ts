import { keysOf, tokenPattern } from './Words.ts'

/** One text as the full-text engine takes it. */
export interface WordStream {
  /** In UTF-8 and in the text's order, with a space after each. A whole identifier's key ends in `WHOLE`. */
  keys: Uint8Array
  /** How many keys lie on and before each line. */
  lineEnds: Uint32Array
}

export const WHOLE = '_'

const tokenOrLineEnd = new RegExp(`\n|${tokenPattern.source}`, 'g')
const known = new Map<string, { keys: string; count: number }>()

/** A longer token that starts beyond ASCII is a phrase in a script without spaces, and seldom comes again. */
const LONGEST_COMMON_PHRASE = 4
const FIRST_UNSPACED = 0x2e80

function entryOf(token: string): { keys: string; count: number } {
  const { wholes, parts } = keysOf(token)
  const keys = [...wholes.map((key) => key + WHOLE), ...parts, ''].join(' ')
  return { keys, count: wholes.length + parts.length }
}

function learn(token: string): { keys: string; count: number } {
  if (token.length > LONGEST_COMMON_PHRASE && token.charCodeAt(0) >= FIRST_UNSPACED) return entryOf(token)
  if (known.size > 100_000) known.clear()
  // A slice of a file's text would keep all of it alive.
  const own = token.length > 12 ? structuredClone(token) : token
  const entry = entryOf(own)
  known.set(own, entry)
  return entry
}

export function wordStreamOf(text: string): WordStream {
  const keys: string[] = []
  const lineEnds: number[] = []
  let count = 0
  for (const token of text.match(tokenOrLineEnd) ?? []) {
    if (token === '\n') lineEnds.push(count)
    else {
      const entry = known.get(token) ?? learn(token)
      keys.push(entry.keys)
      count += entry.count
    }
  }
  lineEnds.push(count)
  return { keys: Buffer.from(keys.join('')), lineEnds: new Uint32Array(lineEnds) }
}

/** The line, counted from 1, of the key at a position. */
export function lineAt(lineEnds: Uint32Array, position: number): number {
  let low = 0
  for (let high = lineEnds.length - 1; low < high;) {
    const middle = (low + high) >>> 1
    if (lineEnds[middle]! <= position) low = middle + 1
    else high = middle
  }
  return low + 1
}

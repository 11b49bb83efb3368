import { estimateTokens } from '../../../../plugin-kit/Source/Tokens.ts'

/** No character counts for less than a quarter of a token. */
const MOST_CHARACTERS_A_TOKEN = 4
const BREAKS = [/[.!?]\s|[。！？]/g, /\s|[，；、]/g]

/** Where the longest stretch from `from` that fits in `tokens` ends: after a sentence or a word if one ends near. */
export function cutAfter(text: string, from: number, tokens: number): number {
  let low = from + 1
  let high = Math.min(text.length, from + tokens * MOST_CHARACTERS_A_TOKEN)
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if (estimateTokens(text.slice(from, middle)) <= tokens) low = middle
    else high = middle - 1
  }
  if (low >= text.length) return text.length
  const near = Math.ceil(low - (low - from) / 5)
  for (const pattern of BREAKS) {
    const last = [...text.slice(near, low).matchAll(pattern)].at(-1)
    if (last) return near + last.index + last[0].length
  }
  const splitsPair = text.codePointAt(low - 1)! > 0xffff
  if (!splitsPair) return low
  return low - 1 > from ? low - 1 : low + 1
}

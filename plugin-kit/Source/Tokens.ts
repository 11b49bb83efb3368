import type { Context } from '@deepseek-ai/cordis'

export type CountTokens = (text: string) => number

interface TokenMeter {
  estimateMessage(message: object): number
}

const cjk = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Bopomofo}\u3000-\u303f\u30fc\uff00-\uffef]/gu
const mayBeCjk = /[\u1100-\u11ff\u2e80-\uffff]/

/** A quarter of the length, with each CJK character at 0.8. */
export function estimateTokens(text: string): number {
  return withCjkFloor(text, (part) => part.length / 4)
}

/** The host's token meter where one is mounted, else {@link estimateTokens}. Call it at use time, not in `apply`. */
export function tokenCounter(ctx: Context): CountTokens {
  const meter = ctx.get('tokenMeter') as TokenMeter | undefined
  if (typeof meter?.estimateMessage !== 'function') return estimateTokens
  const measure: CountTokens = (text) =>
    meter.estimateMessage({ id: 'estimate', role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })
  return (text) => withCjkFloor(text, measure)
}

/** Four characters a token undercounts Chinese threefold, and the host's meter does the same. */
function withCjkFloor(text: string, measure: CountTokens): number {
  if (!mayBeCjk.test(text)) return Math.ceil(measure(text))
  let characters = 0
  const rest = text.replace(cjk, () => {
    characters++
    return ''
  })
  return Math.ceil(Math.max(measure(text), measure(rest) + (characters * 4) / 5))
}

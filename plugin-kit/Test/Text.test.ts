import { Context } from '@deepseek-ai/cordis'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createNotice } from '../Source/Notice.ts'
import { clip, oneLine } from '../Source/Text.ts'
import { estimateTokens, tokenCounter } from '../Source/Tokens.ts'
import { startHarness } from './Support/Index.ts'

describe('text', () => {
  it('puts anything on one line', () => {
    expect(oneLine('a\r\nb\u2028c\u0085d\u001b[1me\u202ef\ud800')).toBe('a b c d [1me f\ufffd')
  })

  it('clips to the longest run of whole characters that fits', () => {
    const pieces = fc.array(fc.constantFrom('a', ' ', '支', 'e\u0301', '😀', '🇩🇪', '👨‍👩‍👧'))
    const fits = (parts, max) => {
      const kept = [...parts]
      while (kept.join('').length >= max) kept.pop()
      expect(clip(parts.join(''), max)).toBe(parts.join('').length <= max ? parts.join('') : `${kept.join('')}…`)
    }
    fc.assert(fc.property(pieces, fc.integer({ min: 1, max: 30 }), fits), { seed: 1, numRuns: 500 })
    expect(clip('abc', 0)).toBe('')
  })
})

describe('tokens', () => {
  it('counts four characters a token, and a CJK character as 0.8', () => {
    expect(['', 'abcde', '支'.repeat(10), 'abcdかな한글。'].map(estimateTokens)).toEqual([0, 2, 8, 5])
    expect(tokenCounter(new Context())('abcde')).toBe(2)
  })

  it("uses the host's meter, with the same floor", async () => {
    const count = tokenCounter((await startHarness({ features: ['tokenMeter'] })).ctx)
    expect([count('a'.repeat(40)), count('支'.repeat(100))]).toEqual([18, 88])
  })
})

it.each([
  [undefined, { kind: 'plugin', plugin: 'x' }],
  [3, { kind: 'plugin', plugin: 'x' }],
  [4, { kind: 'plugin:x' }],
])('gives a notice the source that log version %s accepts', (version, source) => {
  const notice = createNotice({ session: { header: { version } } }, 'x', 'text', 'a\nb')
  expect(notice.source).toEqual({ ...source, form: 'notice', summary: 'a b' })
})

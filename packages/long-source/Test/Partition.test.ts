import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { divide } from '../Source/Partition/Batch.ts'
import { planPieces, textOf } from '../Source/Partition/Pieces.ts'
import { partition } from '../Source/Partition/Ranges.ts'
import { pageOf } from '../Source/Render/Page.ts'
import { estimateTokens } from '../../../plugin-kit/Source/Tokens.ts'

const cut = (text: string, limit = 8000) =>
  partition(text.split('\n'), limit).map(({ id, startLine, endLine }) => `${id} ${startLine}-${endLine}`)
const words = (count: number) => 'word '.repeat(count).trim()

describe('ranges', () => {
  it.each([
    ['text before the first heading', 'intro\n\n# A\na\n# B\nb', ['R00 1-2', 'R01 3-4', 'R02 5-6']],
    ['only blank lines before it', '\n\n# A\na', ['R01 1-4']],
    ['no headings', 'a\n\nb', ['R00 1-3']],
    ['setext headings', 'A\n===\na\n\nB\nover two lines\n===\nb', ['R01 1-4', 'R02 5-8']],
    ['# in fences', '# A\n```sh\n# no\n```\n~~~\n# no\n~~~\n# B', ['R01 1-7', 'R02 8-8']],
    ['a fence that never closes', '# A\n```\n# no', ['R01 1-3']],
    [
      '# in quotes, lists, code and comments',
      '# A\n> # no\n\n    # no\n\n- # no\n\n<!--\n# no\n-->\n#no',
      ['R01 1-11'],
    ],
    ['YAML front matter', '---\n# no\ntitle: x\ntags:\n  - a\n---\n# A', ['R00 1-6', 'R01 7-7']],
    ['TOML front matter', '+++\n# no\ntitle = "x"\n+++\n# A', ['R00 1-4', 'R01 5-5']],
    ['a leading rule', '---\n# A\nsome text\n\n---\n# B', ['R00 1-1', 'R01 2-5', 'R02 6-6']],
    ['a round that fits, with sections', '# A\n## a\n## b', ['R01 1-3']],
  ])('%s', (_name, text, expected) => expect(cut(text)).toEqual(expected))

  it('goes down to sections and batches only where it must', () => {
    const text = [
      '# A',
      'a',
      '# B',
      '',
      '## One',
      words(10),
      '## Two',
      words(30),
      '',
      words(30),
      '# C',
      words(30),
      '## x',
      words(30),
    ]
    expect(cut(text.join('\n'), 50)).toEqual([
      'R01 1-2',
      'R02.S01 3-6',
      'R02.S02.B01 7-9',
      'R02.S02.B02 10-10',
      'R03.S00 11-12',
      'R03.S01 13-14',
    ])
  })

  it('keeps a fence that fits in one batch', () => {
    expect(cut([words(30), '', '```', words(10), '', words(10), '```'].join('\n'), 50)).toEqual([
      'R00.S00.B01 1-2',
      'R00.S00.B02 3-7',
    ])
  })

  it('refuses a source with too many ranges to run', () => {
    expect(() => planPieces(Array(50_001).fill('# a'), 8000)).toThrow('has 50001 ranges, over the limit of 50000')
  })

  it('counts Chinese at 0.8 token a character', () => {
    expect(partition(['汉'.repeat(100)], 8000)[0]!.tokens).toBe(80)
  })

  it('gives one enormous line to several workers, cut after sentences', () => {
    const lines = ['# A', '', 'One short sentence here. '.repeat(40)]
    const pieces = planPieces(lines, 100)
    expect(pieces.map(({ id, startLine }) => `${id} ${startLine}`)).toEqual([
      'R01.S00.B01 1',
      'R01.S00.B02.P01 3',
      'R01.S00.B02.P02 3',
      'R01.S00.B02.P03 3',
    ])
    expect(textOf(lines, pieces[1]!)).toMatch(/^One.*here\.$/)
  })
})

const line = fc.oneof(
  fc.constantFrom('', '', ' ', '\u3000', '# A', '## b', '### c', '===', '---', '```', '~~~', '> # q', '- i', '    # x'),
  fc.constantFrom('<!--', '-->', 'k: v', '[r]: /url', '| a |', '|---|', '+++'),
  fc.string({ unit: fc.constantFrom('word ', '汉字', '。', '😀', 'x', '  '), maxLength: 120, size: 'max' }),
)
const sources = fc.array(line, { minLength: 1, maxLength: 60, size: 'max' })
const limits = fc.integer({ min: 20, max: 400 })
const seeded = { seed: 20_261_225, numRuns: 500 }
const bare = (text: string) => text.replaceAll(/\s/g, '')

describe('for any source', () => {
  it('every line is in exactly one range, and only a single line of text exceeds the limit', () => {
    fc.assert(
      fc.property(sources, limits, (lines, limit) => {
        const ranges = partition(lines, limit)
        const covered = ranges.flatMap((range) =>
          Array.from({ length: range.endLine - range.startLine + 1 }, (_, index) => range.startLine + index),
        )
        expect(covered).toEqual(lines.map((_, index) => index + 1))
        expect(new Set(ranges.map((range) => range.id)).size).toBe(ranges.length)
        for (const range of ranges) {
          expect(range.id).toMatch(/^R\d\d+(\.S\d\d+(\.B\d\d+)?)?$/)
          expect(range.endLine).toBeGreaterThanOrEqual(range.startLine)
          const filled = lines.slice(range.startLine - 1, range.endLine).filter((text) => text.trim())
          expect(range.tokens <= limit || filled.length === 1).toBe(true)
        }
      }),
      seeded,
    )
  })

  it('workers get all of the text, once, each within the limit and on its true line', () => {
    fc.assert(
      fc.property(sources, limits, (lines, limit) => {
        const pieces = planPieces(lines, limit)
        expect(bare(pieces.map((piece) => textOf(lines, piece)).join(''))).toBe(bare(lines.join('')))
        for (const piece of pieces) {
          const text = textOf(lines, piece)
          expect(estimateTokens(text)).toBeLessThanOrEqual(limit)
          expect(text.isWellFormed() && text.trim() !== '').toBe(true)
          expect(lines[piece.startLine - 1]).toContain(text.split('\n')[0])
        }
      }),
      seeded,
    )
  })

  it('pages hold all of a result, each within its size', () => {
    fc.assert(
      fc.property(sources, limits, (lines, limit) => {
        const pages: string[] = []
        for (let cursor: number | undefined = 0; cursor !== undefined;) {
          const page = pageOf(lines.join('\n'), cursor, limit)
          expect(estimateTokens(page.text)).toBeLessThanOrEqual(limit)
          pages.push(page.text)
          cursor = page.cursor
        }
        expect(pages.join('').replaceAll('\n', '')).toBe(lines.join(''))
      }),
      { ...seeded, numRuns: 200 },
    )
  })

  it('macro ranges keep the order and reach the number asked for', () => {
    const weights = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1 })
    fc.assert(
      fc.property(weights, fc.integer({ min: 2, max: 12 }), (items, count) => {
        const groups = divide(items, count, (item) => item)
        expect(groups.flat()).toEqual(items)
        expect(groups).toHaveLength(Math.min(count, items.length))
      }),
      seeded,
    )
  })
})

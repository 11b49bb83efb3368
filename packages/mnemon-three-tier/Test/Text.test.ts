import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { clip } from '../Source/Text/Clip.ts'
import { queryKey } from '../Source/Text/QueryKey.ts'

test.each([
  ['C', 'C++', 'C#', 'C--'],
  ['.env', 'env', '$env', '@env', '-env', '--env', '!env'],
  ['1.5', '1,5', '1 5', '1-5', '15', '1:5', '1/5'],
  ['10²', '102', '10₂'],
  ['a != b', 'a == b', 'a = b', 'a ?? b', 'a ? b', 'a b', 'b a', 'a-b', 'a_b', 'ab'],
  ['list', 'list()', 'list[]', 'list<>'],
  ['src/', 'src/.', 'src/..'],
  ['👍', '👎', '👍🏽', '👩‍💻', '👩💻', '🇩🇪', '🇩🇰'],
  ['resume', 'résumé', 'resumé'],
  ['はし', 'ばし', 'ハシ'],
  ['?', '??', '。', ''],
])('%j differs from its neighbors', (...queries) => {
  expect(new Set(queries.map(queryKey)).size).toBe(queries.length)
})

test.each([
  ['deploy plan', ' Deploy,\tPLAN? ', '"deploy plan"', '“Deploy plan.”', 'deploy-plan', 'deploy,plan', 'deploy plan ?'],
  ['deploy plan', '\ufeffdeploy\u00a0plan\r\n', 'de\u00adploy\u200b plan…', '(deploy plan)'],
  ['C++', 'c++?', 'Ｃ＋＋'],
  ["Kim's file", 'Kim’s ﬁle'],
  ['部署计划', '部署 计划', '部署，计划。', '「部署」计划？', '部署　计划'],
  ['API设计', 'api 设计'],
  ['データベース設定', 'ﾃﾞｰﾀﾍﾞｰｽ 設定'],
  ['배포 계획', '배포계획', '배포 계획'.normalize('NFD')],
  ['❤', '❤️'],
])('%j is the same query as its variants', (...queries) => {
  expect(new Set(queries.map(queryKey)).size).toBe(1)
})

test('a clip is a well-formed prefix of whole graphemes, within its limit, and never a bare ellipsis', () => {
  const pieces = fc.constantFrom('a', ' ', '…', 'e\u0301', '👨‍👩‍👧', '🇯🇵', '👍🏽', 'कि', '\r\n', '\ud83d', '\ude00', '字')
  const graphemesOf = (text: string) => [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment)
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 20 }), fc.nat(30), (text, limit) => {
      const clipped = clip(text, limit)
      expect(clipped.length).toBeLessThanOrEqual(limit)
      expect(clipped.isWellFormed()).toBe(true)
      if (text.length <= limit) return
      const whole = text.trimStart().toWellFormed()
      if (clipped === whole || clipped === '') return
      expect(clipped).toMatch(/[^\s…].*…$/su)
      const kept = graphemesOf(clipped.slice(0, -1))
      expect(kept).toEqual(graphemesOf(whole).slice(0, kept.length))
    }),
    { seed: 5, numRuns: 500 },
  )
})

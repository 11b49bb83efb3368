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
  ['save', 'save!', 'save!!', 'save::', 'save...', "save'", "'save", 'save"', 'save)', '(save'],
  ['int field', 'int? field', 'int! field', 'int?. field', "'int field", "int' field"],
  ['f(x)', 'f(x', 'f x', 'f()', 'f('],
  ['(a + b) * c', 'a + (b * c)', 'a + b * c'],
  ['$?', '$!', '$.', '$,', '$;', '$'],
  ['AT', 'Aᵀ', 'Aₜ', '2x', '2ˣ', 'xi', 'xᵢ', 'ℝ', 'R'],
  ['中?运算符', '中!运算符', '中??运算符', '中运算符'],
  ['查看.env', '查看env', '查看:root', '查看root'],
  ['「」の意味', '『』の意味', '。の意味', '、の意味', 'の意味'],
])('%j differs from its neighbors', (...queries) => {
  expect(new Set(queries.map(queryKey)).size).toBe(queries.length)
})

test.each([
  ['deploy plan', ' Deploy,\tPLAN? ', '"deploy plan"', '“Deploy plan.”', 'deploy-plan', 'deploy,plan', 'deploy plan ?'],
  ['deploy plan', '\ufeffdeploy\u00a0plan\r\n', 'de\u00adploy\u200b plan', '(deploy plan)', "'deploy' plan"],
  ['plan', '\u200eplan', '\u2066plan\u2069', '„plan“', '"plan"?', '"plan?"', '¿plan?'],
  ['args...', 'args…'],
  ['οδος', 'ΟΔΟΣ', 'οδοσ'],
  ['查看部署计划', '查看“部署”计划', '查看 “部署” 计划', '查看（部署）计划', '查看 (部署) 计划', '查看：部署计划！'],
  ['ユーザー設定', 'ユーザー 設定', 'ﾕｰｻﾞｰ･設定'],
  ['ㄅㄆ', 'ㄅ ㄆ'],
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

test('width, normalisation, case and a space between CJK characters never change a key', () => {
  const pieces = fc.constantFrom(...'aZ1 .,:?!"\'()+#-é部署「」。')
  const wide = (text: string) => text.replace(/[!-~]/g, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0))
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 12 }), (query) => {
      const spaced = query.replace(/(?<=[部署])(?=[部署])/g, ' ')
      for (const variant of [wide(query), query.normalize('NFD'), query.toUpperCase(), spaced]) {
        expect(queryKey(variant)).toBe(queryKey(query))
      }
    }),
    { seed: 5, numRuns: 1000 },
  )
})

test('a query too long for any Source is not normalised, which would block the Host for seconds', () => {
  const marks = `A${'\u0301\u0316'.repeat(30_000)}`
  expect(queryKey(marks) === marks).toBe(true)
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

import { expect, test } from 'vitest'
import { score } from '../Source/Accuracy/Score.ts'

const call = (toFile, toName, more = {}) => ({ type: 'call', fromFile: 'a', toFile, toName, ...more })
const truth = [
  { type: 'file', file: 'a' },
  call('b', 'found'),
  call('b', 'member', { abstract: true }),
  call('c', 'aliased', { type: 'alt' }),
  call('b', 'Literal', { type: 'neutral' }),
  call('b', 'found', { type: 'neutral' }),
  { type: 'unknown', fromFile: 'a', name: 'untyped' },
  { type: 'import', fromFile: 'a', toFile: 'b' },
  { type: 'import', fromFile: 'a', toFile: 'c' },
]

test('strict precision counts what lenient precision sets aside', () => {
  const setAside = [call('c', 'aliased'), call('c', 'member'), call('c', 'untyped')]
  const result = score(truth, [call('b', 'found'), call('c', 'found'), ...setAside])
  expect(result.strictPrecision).toEqual({ part: 1, whole: 5 })
  expect(result.lenientPrecision).toEqual({ part: 1, whole: 2 })
  expect(result.recall).toEqual({ part: 1, whole: 2 })
  expect(result.wrong).toEqual([call('c', 'found')])
})

test('repeats, calls within a file, unjudged files and neutral edges are not scored', () => {
  const unscored = [call('b', 'found'), call('a', 'own'), call('b', 'x', { fromFile: 'z' }), call('b', 'Literal')]
  const result = score(truth, [call('b', 'found'), ...unscored, { type: 'import', fromFile: 'a', toFile: 'b' }])
  expect(result.strictPrecision).toEqual({ part: 1, whole: 1 })
  expect(result.importRecall).toEqual({ part: 1, whole: 2 })
})

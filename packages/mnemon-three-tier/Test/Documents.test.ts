import { expect, test } from 'vitest'
import { ids, lengths, startTurn } from './Support/Core.ts'
import { document, documents, type Answer } from './Support/Scripted.ts'

const turnWith = (answer: Answer) => startTurn({ sources: [documents({ answer })] })
const several = (count: number, text?: string) => Array.from({ length: count }, (_, n) => document(`d${n}`, text))

test('one query gives at most 4 results, and another is not run', async () => {
  const turn = await turnWith(() => ({ items: several(7), metadata: { total: 12 } }))
  const first = await turn.search('  failover ', { limit: 50 })
  expect(first).toMatchObject({ truncated: true, output: { query: 'failover', includeArchived: false, total: 12 } })
  expect(ids(first)).toEqual(['d0', 'd1', 'd2', 'd3'])

  const refused = { notRun: true, results: [], hint: expect.any(String) }
  expect((await turn.search('backups')).output).toEqual({ query: 'backups', includeArchived: false, ...refused })
  expect((await turn.search('failover', { includeArchived: true })).output).toMatchObject(refused)
  expect((await turn.search('failover', { limit: 1 })).output.answersEarlierRequest).toBe(true)
  expect(turn.reads.map(({ input }) => input)).toEqual([{ query: 'failover', includeArchived: false, limit: 4 }])
})

test('content stays within 6,000 characters', async () => {
  const turn = await turnWith(() => several(3, 'x'.repeat(2500)))
  expect(lengths(await turn.search('q'))).toEqual([2500, 2500])
})

test('parallel queries share the slot, across Sources', async () => {
  const sources = [documents({ answer: () => several(1) }), documents({ key: 'wiki' })]
  const turn = await startTurn({ sources, extensions: { scoped: {} } })
  const all = await Promise.all(
    ['documents', 'wiki', 'documents'].map((key) => turn.call(`${key}/search`, { query: 'q' })),
  )
  expect(all.map(ids)).toEqual([['d0'], [], ['d0']])
  expect(turn.reads).toHaveLength(1)
})

test('suggestions are kept apart from matches', async () => {
  const turn = await turnWith(() => [document('recent', 'opening lines', { kind: 'suggestion' })])
  const { output } = await turn.search('q')
  expect(output).toMatchObject({ total: 0, results: [], suggestionHint: expect.any(String) })
  expect(output.suggestions).toEqual([
    { id: 'recent', title: 'recent', description: '', status: 'active', excerpt: 'opening lines' },
  ])
})

test('each field has its own bound', async () => {
  const long = 'w'.repeat(900)
  const provenance = { title: long, description: long, relativePath: long, sourcePaths: Array(11).fill(long) }
  const [result] = (await (await turnWith(() => [document('d', 'text', provenance)])).search('q')).output.results
  expect([result.title, result.description, result.relativePath].map(({ length }) => length)).toEqual([200, 500, 500])
  expect(result.sourcePaths.map(({ length }) => length)).toEqual(Array(8).fill(500))
})

test('a query that is not text is refused by name', async () => {
  const turn = await turnWith(() => [])
  await expect(turn.call('search', { query: 7 })).rejects.toThrow('search needs query as a string')
})

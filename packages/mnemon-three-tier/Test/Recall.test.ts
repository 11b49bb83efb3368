import { describe, expect, test } from 'vitest'
import { ids, lengths, startCore, startTurn } from './Support/Core.ts'
import { memories, memory, spaces, type Answer, type Script } from './Support/Scripted.ts'

const turnWith = (answer: Answer, changes: Partial<Script> = {}) =>
  startTurn({ sources: [spaces({ answer, ...changes })] })
const tiered = (id: string, relevanceTier: string | null) => memory(id, undefined, { relevanceTier })

describe('Recall', () => {
  test('admits 4 results, then 2, then only replays', async () => {
    const turn = await turnWith(({ query }) => memories(query, 8))
    const [first, second, third, twin] = await Promise.all(['a', 'b', 'c', ' A?'].map((query) => turn.recall(query)))
    expect([ids(first), ids(second)]).toEqual([
      ['a-0', 'a-1', 'a-2', 'a-3'],
      ['b-0', 'b-1'],
    ])
    expect([third.output.query, ids(third)]).toEqual(['b', ids(second)])
    expect(twin).toEqual(first)
    expect(first.items.map(({ id }) => id)).toEqual(ids(first))
    expect([first.truncated, turn.reads.length]).toEqual([true, 2])
  })

  test('leaves the second query what the first did not use', async () => {
    const turn = await turnWith(({ query }) => memories(query, 8))
    expect(ids(await turn.recall('a', { limit: 1 }))).toHaveLength(1)
    expect(ids(await turn.recall('b', { limit: 99 }))).toHaveLength(5)
  })

  test.each([
    [2000, [1200, 1200, 1200], [1200]],
    [1100, [1100, 1100, 1100, 300], [1100, 100]],
  ])('holds memories of %i characters to 1,200 each, 3,600 first and 4,800 in all', async (length, first, second) => {
    const turn = await turnWith(({ query }) => memories(query, 6, length))
    expect([lengths(await turn.recall('a')), lengths(await turn.recall('b'))]).toEqual([first, second])
  })

  test('drops low relevance, and takes one medium and one unknown per query', async () => {
    const tiers = ['low', 'medium', 'medium', null, 'unknown', 'ranked', 'high']
    const turn = await turnWith(({ query }) => tiers.map((tier, n) => tiered(`${query}${n}`, tier)))
    expect(ids(await turn.recall('a'))).toEqual(['a1', 'a3', 'a5', 'a6'])
    expect(ids(await turn.recall('b'))).toEqual(['b1', 'b3'])
  })

  test('drops blank text, a repeated id and repeated content, but tells case apart', async () => {
    const texts = { a: 'one fact', b: ' one\n fact', c: 'ONE FACT', d: ' ' }
    const turn = await turnWith(() => [...Object.entries(texts).map(([id, text]) => memory(id, text)), memory('a')])
    expect(ids(await turn.recall('q'))).toEqual(['a', 'c'])
  })

  test('forwards no semantic filter, and shows no internal field', async () => {
    const shown = { category: 'fact', importance: 4, tags: ['t'], memoryCapabilities: { related: true } }
    const turn = await turnWith(() => [{ ...memory('a', 'text', { ...shown, secret: 'no' }), score: 0.8 }])
    const { output } = await turn.recall('q', { mode: 'basic', category: 'fact', source: 'user', intent: 'WHY' })
    expect(turn.reads[0].input).toEqual({ query: 'q', mode: 'basic', limit: 6, memoryBodyIds: ['home'] })
    expect(output).toEqual({
      query: 'q',
      mode: 'basic',
      results: [{ id: 'a', content: 'text', memoryBodyId: 'home', ...shown }],
      hint: expect.any(String),
    })
  })

  test('stays inside the pinned Spaces, and inside the requested ones on replay', async () => {
    const turn = await turnWith(
      ({ query, memoryBodyIds }) =>
        memoryBodyIds.map((id) => memory(`${query}@${id}`, undefined, { memoryBodyId: id })),
      { spaceIds: ['home', 'work'] },
    )
    await expect(turn.recall('a', { memoryBodyIds: ['else'] })).rejects.toThrow('"else" is not pinned')
    await expect(turn.recall('a', { memoryBodyIds: 'home' })).rejects.toThrow('takes a list')
    expect(ids(await turn.recall('a', { memoryBodyIds: [' work', 'work'] }))).toEqual(['a@work'])
    expect(ids(await turn.recall('b', { memoryBodyIds: [] }))).toEqual(['b@home', 'b@work'])
    expect((await turn.recall('b', { memoryBodyIds: ['work', 'home'] })).output.answersEarlierRequest).toBeUndefined()
    expect(ids(await turn.recall('c', { memoryBodyIds: ['home'] }))).toEqual(['b@home'])
  })

  test.each([
    undefined,
    'Error log: ByteRover found no relevant memories.',
    'a: no results\nb: search is not supported',
  ])('counts an empty read whose reason is %j', async (unavailable) => {
    const turn = await turnWith(() => (unavailable ? { unavailable } : []))
    for (const query of ['a', 'a', 'b', 'c']) expect((await turn.recall(query)).output.unavailable).toBe(unavailable)
    expect(turn.reads.map(({ input }) => input.query)).toEqual(['a', 'b'])
  })

  test('shares its quota among Sources, but never their evidence', async () => {
    const sources = ['near', 'far'].map((key) => spaces({ key, answer: () => memories(key, 8) }))
    const turn = await startTurn({ sources, extensions: { scoped: {} } })
    expect(ids(await turn.call('near/recall', { query: 'q' }))).toHaveLength(4)
    expect((await turn.call('far/related', { id: 'near-0' })).output.notRun).toBe(true)
    expect(ids(await turn.call('far/recall', { query: 'q' }))).toEqual(['far-0', 'far-1'])
    expect((await turn.call('near/recall', { query: 'third' })).output).toMatchObject({ notRun: true, results: [] })
    await turn.call('near/related', { id: 'near-0' })
    expect((await turn.call('far/related', { id: 'far-0' })).output).toMatchObject({ notRun: true, results: [] })
    expect(turn.reads).toHaveLength(3)
  })

  test('starts afresh in each turn', async () => {
    const core = await startCore({ sources: [spaces({ answer: ({ query }) => memories(query, 8) })] })
    for (const turn of [await core.begin(), await core.begin()]) {
      expect([ids(await turn.recall('a')).length, ids(await turn.recall('b')).length]).toEqual([4, 2])
    }
    expect(core.reads).toHaveLength(4)
  })
})

describe('Related', () => {
  test('starts only from admitted evidence, once, with 4 results and 4,000 characters of its own', async () => {
    const neighbors = memories('near', 6, 1300).map((item) => ({ ...item, provenance: {} }))
    const turn = await turnWith((_input, { route }) => [
      memory('start'),
      tiered('weak', 'low'),
      ...(route === 'related' ? neighbors : []),
    ])
    expect((await turn.related('start')).output.notRun).toBe(true)
    await turn.recall('q')
    expect((await turn.related('weak')).output.notRun).toBe(true)
    await expect(turn.related('start', { memoryBodyId: 'else' })).rejects.toThrow('not pinned')

    const walk = { depth: 3, edge: 'causal' }
    const [first, twin] = await Promise.all([turn.related('start', walk), turn.related('start', walk)])
    expect(first.output).toMatchObject({ query: 'related:start', mode: 'related' })
    expect(lengths(first)).toEqual([1200, 1200, 1200, 400])
    expect(twin).toEqual(first)
    expect(turn.reads.slice(1).map(({ input }) => input)).toEqual([{ id: 'start', memoryBodyId: 'home', ...walk }])
  })

  test('asks for the Space only when two hold the id', async () => {
    const spaceIds = ['home', 'work']
    const turn = await turnWith(() => spaceIds.map((id) => memory('1', `in ${id}`, { memoryBodyId: id })), { spaceIds })
    await turn.recall('q')
    await expect(turn.related('1')).rejects.toThrow('Give memoryBodyId, one of: home, work')
    await turn.related('1', { memoryBodyId: 'work' })
    expect(turn.reads[1].input.memoryBodyId).toBe('work')
  })
})

test('inspect shows decoded JSON, and leaves other text in its envelope', async () => {
  const turn = await turnWith(({ section }) => [memory('catalog', section)])
  expect((await turn.call('inspect', { section: '{"total":2}' })).output).toEqual({ total: 2 })
  const plain = await turn.call('inspect', { section: 'all well' })
  expect([plain.output, plain.items[0].text]).toEqual([undefined, 'all well'])
})

test('a Source with another grant schema is passed through', async () => {
  const turn = await turnWith(({ query }) => memories(query, 8), { schema: 'vendor/v1' })
  for (const query of ['a', 'b', 'c']) {
    const { items, output } = await turn.recall(query)
    expect([items.length, output]).toEqual([8, undefined])
  }
})

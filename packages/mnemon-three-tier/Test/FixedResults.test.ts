import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { contents, ids, startCore, startTurn } from './Support/Core.ts'
import { outcome, testFix } from './Support/Fix.ts'
import { startRealCore } from './Support/Real.ts'
import { document, documents, memories, memory, spaces } from './Support/Scripted.ts'

testFix('a provider that recovers is read again, in real Sources', async (strategy) => {
  const core = await startRealCore(['Backups run nightly'], { strategy })
  const turn = await core.begin()
  const store = globSync(join(core.dataDir, '**/*.json')).find((file) =>
    readFileSync(file, 'utf8').includes('nightly'),
  )!
  const intact = readFileSync(store)
  writeFileSync(store, '{')
  expect((await turn.recall('Backups nightly')).output.unavailable).toContain('unavailable')
  writeFileSync(store, intact)
  expect(contents(await turn.recall('Backups nightly'))).toEqual(['Backups run nightly'])
})

testFix('Related infers the Space that holds the id', async (strategy) => {
  const answer = ({ query }) => [memory(query ?? 'near', undefined, { memoryBodyId: 'work' })]
  const turn = await startTurn({ strategy, sources: [spaces({ spaceIds: ['home', 'work'], answer })] })
  await turn.recall('start')
  expect(await outcome(turn.related('start'))).toMatchObject({ items: [{ id: 'near' }] })
  expect(turn.reads[1].input).toEqual({ id: 'start', memoryBodyId: 'work' })
})

testFix('a clipped memory is not admitted again', async (strategy) => {
  const answer = ({ query }) => [memory(query ?? 'near', 'long '.repeat(400))]
  const turn = await startTurn({ strategy, sources: [spaces({ answer })] })
  expect(ids(await turn.recall('a'))).toEqual(['a'])
  expect([ids(await turn.recall('b')), ids(await turn.related('a'))]).toEqual([[], []])
})

testFix('a memory is not admitted again under another excerpt', async (strategy) => {
  const turn = await startTurn({
    strategy,
    sources: [spaces({ answer: ({ query }) => [memory('one', `… ${query} …`)] })],
  })
  await turn.recall('a')
  expect(ids(await turn.recall('b'))).toEqual([])
})

testFix('no result is a bare ellipsis', async (strategy) => {
  const answer = () => [...memories('full', 2, 1200), ...memories('nearly', 1, 1199), memory('last')]
  const turn = await startTurn({ strategy, sources: [spaces({ answer })] })
  expect(ids(await turn.recall('q'))).toEqual(['full-0', 'full-1', 'nearly-0'])
})

testFix('clipping keeps an emoji sequence whole, in content and in metadata', async (strategy) => {
  const family = '👨‍👩‍👧'
  const answer = () => [memory('a', family.repeat(200), { category: family.repeat(50) })]
  const [result] = (await (await startTurn({ strategy, sources: [spaces({ answer })] })).recall('q')).output.results
  expect([result.content, result.category]).toEqual([`${family.repeat(149)}…`, `${family.repeat(37)}…`])
})

for (const route of ['recall', 'search']) {
  testFix(`no lone surrogate leaves a ${route}`, async (strategy) => {
    const broken = 'half \ud83d'
    const provenance = { title: broken, tags: [broken], memoryCapabilities: { [broken]: broken } }
    const answer = () => ({ items: [memory(broken, broken, provenance)], unavailable: broken })
    const turn = await startTurn({ strategy, sources: [documents({ answer }), spaces({ answer })] })
    const response = await turn.call(route, { query: broken })
    expect(contents(response)).toEqual(['half \ufffd'])
    expect(JSON.stringify(response.output)).not.toContain('\\ud83d')
  })

  testFix(`the metadata of a ${route} is at most 6,000 characters, and no result loses its name`, async (strategy) => {
    const bulk = Array(8).fill('"'.repeat(600))
    const provenance = { memoryBodyId: 'home', relevanceTier: 'high', tags: bulk, entities: bulk, sourcePaths: bulk }
    const answer = () => ['a', 'b', 'c', 'd'].map((id) => document(id, id, provenance))
    const turn = await startTurn({ strategy, sources: [documents({ answer }), spaces({ answer })] })
    const { output, truncated } = await turn.call(route, { query: 'q' })
    expect(JSON.stringify(output.results).length - 'abcd'.length).toBeLessThanOrEqual(6000)
    expect(output.results.filter((result) => result.title ?? result.memoryBodyId)).toHaveLength(4)
    expect([output.metadataOmitted, truncated]).toEqual([true, true])
  })
}

testFix('limits and depths are clamped alike, in real Sources', async (strategy) => {
  const turn = await (await startRealCore(['Kim owns billing', 'Kim owns search'], { strategy })).begin()
  const one = { items: [expect.anything()] }
  expect(await outcome(turn.search('replica', { limit: 0 }))).toMatchObject(one)
  const recalled = await outcome(turn.recall('Kim owns', { limit: 0 }))
  expect(recalled).toMatchObject(one)
  expect(await outcome(turn.related(ids(recalled)[0], { depth: 9 }))).toMatchObject(one)
})

testFix('six durable Sources compose, giving up inspect first', async (strategy) => {
  const sources = [...'abcdef'].map((key) => spaces({ key }))
  const core = await startCore({ strategy, sources, extensions: { scoped: {} } })
  const turn = await outcome(core.begin())
  expect(turn.routes ?? []).toHaveLength(16)
  expect(turn.routes.filter((route) => route.endsWith('inspect'))).toEqual([...'abcd'].map((key) => `${key}/inspect`))
})

testFix('32 durable Sources compose, keeping Recall and remember for the first listed', async (strategy) => {
  const names = Array.from({ length: 32 }, (_, n) => `s${n}`)
  const scoped = { sourceKeys: names.map((name) => `source:${name}`) }
  const core = await startCore({ strategy, sources: names.map((key) => spaces({ key })), extensions: { scoped } })
  expect(await outcome(core.begin())).toMatchObject({
    routes: names.slice(0, 16).map((name) => `${name}/recall`),
    actions: names.slice(0, 16).map((name) => `${name}/remember`),
  })
})

testFix('with no workspace, guidance still covers Recall, in real Sources', async (strategy) => {
  const { view, routes } = await (await startRealCore(['A fact'], { strategy })).beginWithoutWorkspace()
  expect(routes).toEqual(['spaces/inspect', 'spaces/recall', 'spaces/related'])
  expect(view.guidance).toMatchObject({
    routing: expect.stringContaining('mnemon_recall'),
    reminders: expect.anything(),
  })
  expect(view.guidance!.routing).not.toContain('mnemon_document_search')
})

testFix('the instructions are at most 2,400 characters', async (strategy) => {
  expect((await startTurn({ strategy })).view.guidance!.system!.length).toBeLessThanOrEqual(2400)
})

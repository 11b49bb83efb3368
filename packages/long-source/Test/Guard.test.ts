import { linkSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { call } from '../../../plugin-kit/Test/Support/Index.ts'
import { draft, sourceMarker } from '../../../smoke/Support/LongSource.ts'
import { deleteRun } from '../Source/Offline.ts'
import { finishedRun, startLongSource } from './Support/Host.ts'

const read = { file_path: 'draft.md' }
const grep = call('grep', { pattern: 'retry option' })

async function guarded(config = {}) {
  const host = await startLongSource({
    features: ['search', 'editor'],
    files: { 'other.md': 'a retry option' },
    config,
  })
  await host.register()
  return host
}

describe('the guard', () => {
  it('refuses the source under any name, and its snapshot', async () => {
    const host = await guarded()
    symlinkSync('draft.md', join(host.root, 'soft.md'))
    linkSync(join(host.root, 'draft.md'), join(host.root, 'hard.md'))
    const snapshot = join(host.runs, host.id(), 'snapshot', host.list('snapshot')[0]!)
    const { results } = await host.turn([
      ...['draft.md', './draft.md', 'soft.md', 'hard.md', snapshot].map((path) => call('read', { file_path: path })),
      call('str_replace_editor', { command: 'view', path: join(host.root, 'draft.md') }),
    ])
    expect(results).toEqual(Array(6).fill({ isError: true, text: expect.stringContaining('source_excerpt') }))
    expect((await host.use('read', { file_path: 'other.md' })).isError).toBe(false)
  })

  it('withholds its lines from grep, with a count', async () => {
    const host = await guarded()
    const { results, notices, requests } = await host.turn([grep])
    expect(results[0]!.text).toContain('other.md')
    expect(notices).toEqual([expect.stringContaining(`6 matching lines withheld from the source of run ${host.id()}`)])
    expect(JSON.stringify(requests)).not.toContain(sourceMarker)
  })

  it('follows its setting live', async () => {
    const host = await guarded({ guard: 'warn' })
    const warned = await host.turn([call('read', read), grep])
    expect(warned.results.map((result) => result.text.includes(sourceMarker))).toEqual([true, true])
    expect(warned.notices).toHaveLength(2)
    await host.set({ guard: 'off' })
    const free = await host.turn([call('read', read), grep])
    expect(free.results).toEqual(warned.results)
    expect(free.notices).toEqual([])
  })

  it('binds a conversation from when it resumes the run, through a restart, until the run is deleted', async () => {
    const host = await guarded()
    const other = await host.createAgent()
    expect((await host.use('read', read, other)).isError).toBe(false)
    await host.read('handoff', {}, other)
    await host.set({ enabled: false })
    await host.set({ enabled: true })
    expect((await host.use('read', read, other)).isError).toBe(true)
    await deleteRun(host.runs, host.id())
    expect((await host.use('read', read, other)).isError).toBe(false)
  })
})

describe('an excerpt', () => {
  const lines = { id: 'draft.md', startLine: 7, endLine: 9, purpose: 'verify' }

  it('needs worked lines, a purpose and a reading of the index, and is recorded', async () => {
    const host = await startLongSource()
    const excerpt = async (change = {}, as = host.agent) => host.use('source_excerpt', { ...lines, ...change }, as)
    await host.register()
    await host.read('index')
    expect((await excerpt()).text).toContain('R02 has not been worked')
    await host.run()
    expect((await excerpt()).text).toContain('read the index first')
    await host.read('index')
    expect((await excerpt({ purpose: 'curiosity' })).isError).toBe(true)
    expect((await excerpt({ endLine: 99 })).text).toContain("not a span of the source's lines 1-17")
    expect((await excerpt({}, await host.createAgent())).text).toContain('read the index first')

    expect((await excerpt()).text).toMatch(/>\n7\|# Round 2 PLANTED\n8\|\n9\|PLANTED-2-1 .*\n<\/source-/)
    const records = host.list('excerpts').map((name) => JSON.parse(host.file('excerpts', name)))
    expect(records).toMatchObject([{ startLine: 7, endLine: 9, purpose: 'verify', tokens: 48 }])
    expect(host.lines().at(-1)).toBe('excerpt ID lines 7-9 (verify, 48/4000 tokens)')
  })

  it('stays within the budget', async () => {
    const host = await finishedRun({ source: draft(3, 10), config: { excerptTokens: 300, pageTokens: 200 } })
    await host.read('index')
    let result = await host.use('source_excerpt', { ...lines, endLine: 60 })
    expect(result.text).toContain('"cursor"')
    for (let calls = 0; !result.isError && calls < 20; calls++)
      result = await host.use('source_excerpt', { ...lines, endLine: 60 })
    expect(result.text).toContain('the excerpt budget of 300 tokens (excerptTokens) is spent')
    const shown = host.list('excerpts').map((name) => JSON.parse(host.file('excerpts', name)).tokens)
    expect(shown.reduce((sum, tokens) => sum + tokens)).toBe(300)
  })
})

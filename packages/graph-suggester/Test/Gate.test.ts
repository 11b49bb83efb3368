import { describe, expect, it } from 'vitest'
import { call, writeFiles } from '../../../plugin-kit/Test/Support/Index.ts'
import { grep, read, startSuggesting } from './Support/Suggesting.ts'

const suggested = (count, tool = 'read') => `suggest Neighborhood 0.95 ${count} candidates call ${tool}`
const repeat = 'abstained repeat Neighborhood 0.95'

describe('what was read and told', () => {
  it('names no file already read, until that file changes', async () => {
    const host = await startSuggesting({ cooldownCalls: 0 })
    const first = await host.turn([read('src/checkout.ts'), read('src/charge.ts')])
    expect(first.notices[1]).not.toContain('checkout')
    writeFiles(host.root, { 'src/checkout.ts': 'charge()\ncharge()\n' })
    const second = await host.turn([grep('function charge')])
    expect(second.notices[0].split('\n').slice(1)).toEqual([
      '- src/charge.ts:2 - defines charge',
      '- src/charge.ts:1 - doc block of charge',
      '- src/checkout.ts:2 - calls charge',
    ])
  })

  it('names no file that the same step reads', async () => {
    const host = await startSuggesting()
    const calls = ['src/charge.ts', 'src/checkout.ts'].map((file_path): any => ['read', { file_path }])
    expect((await host.turn([{ calls }])).notices[0]).not.toContain('checkout')
  })

  it('never repeats itself, by read or by grep, until the file changes', async () => {
    const host = await startSuggesting({ cooldownCalls: 0 })
    const edit = call('edit', { file_path: 'src/charge.ts', old_string: 'refund', new_string: 'payBack' })
    await host.turn([read('src/charge.ts'), read('src/charge.ts'), grep('charge'), edit, read('src/charge.ts')])
    expect(host.events()).toEqual([suggested(4), repeat, repeat, suggested(4)])
  })

  it('starts afresh after a compaction', async () => {
    const host = await startSuggesting({ cooldownCalls: 0 })
    await host.turn([read('src/checkout.ts'), read('src/charge.ts')])
    const pruned = { shadowedRange: { start: 0, end: 0 }, shadowedSeqs: [], shadowedTokenCount: 0 }
    ;(host.agent.session as any).append('compaction/prune', pruned)
    await host.turn([read('src/charge.ts')])
    expect(host.events().slice(1)).toEqual([suggested(3), suggested(4)])
  })

  it('keeps each agent apart', async () => {
    const host = await startSuggesting({ maxNotesPerTurn: 1 })
    await host.turn([read('src/charge.ts')])
    await host.turn([read('src/charge.ts')], { as: await host.createAgent() })
    expect(host.events()).toEqual([suggested(4), suggested(4)])
  })
})

describe('limits', () => {
  it('cools down for six calls, for that anchor alone', async () => {
    const host = await startSuggesting()
    const again = Array(6).fill(read('src/charge.ts'))
    await host.turn([read('src/charge.ts'), read('src/a.ts'), ...again])
    expect(host.events().slice(1)).toEqual([
      'suggest Neighborhood 0.80 1 candidates call read',
      ...Array(5).fill('suppressed cooldown Neighborhood'),
      repeat,
    ])
  })

  it('holds the cap when a program reads many files at once', async () => {
    const host = await startSuggesting({}, { features: ['codeMode'] })
    const code = 'await Promise.all([..."abcd"].map((name) => tools.read({ file_path: `src/${name}.ts` })))'
    expect((await host.turn([call('run_code', { code, description: 'Read' })])).notices).toHaveLength(3)
  })

  it.each([
    [{ maxCandidates: 3 }, ['defines charge', 'doc block of charge', 'calls charge']],
    [{ maxCandidates: 2 }, ['defines charge', 'calls charge']],
    [{ maxCandidates: 1 }, ['calls charge']],
    [{ maxNoteChars: 130 }, ['defines charge', 'calls charge']],
    [{ exclude: ['*.test.ts'] }, ['defines charge', 'doc block of charge', 'calls charge']],
  ])('drops whole lines under %j', async (config, reasons) => {
    const [notice] = (await (await startSuggesting(config)).turn([read('src/charge.ts')])).notices
    expect(
      notice
        .split('\n')
        .slice(1)
        .map((line) => line.split(' - ')[1]),
    ).toEqual(reasons)
  })

  it.each([
    [{ threshold: 0.96 }, ['abstained low-confidence Neighborhood 0.95']],
    [{ maxNoteChars: 60 }, ['abstained too-long Neighborhood 0.95']],
    [{ maxNotesPerTurn: 0 }, ['suppressed cap Neighborhood']],
    [{ intents: ['Sibling'] }, []],
    [{ emitOn: ['grep'] }, []],
    [{ exclude: ['./src'] }, []],
  ])('stays silent under %j, set live', async (config, events) => {
    const host = await startSuggesting()
    await host.configure('graph-suggester', config)
    expect((await host.turn([read('src/charge.ts')])).notices).toEqual([])
    expect(host.events()).toEqual(events)
  })

  it.each([{ threshold: 2 }, { intents: ['Siblings'] }, { emitOn: ['bash'] }])(
    'names the field in %j',
    async (config) => {
      await expect(startSuggesting(config)).rejects.toThrow(Object.keys(config)[0])
    },
  )
})

describe('policy', () => {
  it.each(['suggest', 'read'])('asks before the %s action when it is set to approve', async (action) => {
    const host = await startSuggesting({ policy: { [action]: 'approve' } }, { features: ['approval'] })
    expect((await host.turn([read('src/charge.ts')])).notices).toEqual([])
    expect(host.events()[0]).toContain(`set policy.${action} to auto in the graph-suggester config`)
    host.ctx.on('approval/request' as any, async () => 'allowed-once')
    expect((await host.turn([read('src/charge.ts')])).notices).toHaveLength(1)
  })

  it('starts no index that was not approved', async () => {
    const host = await startSuggesting({ policy: { index: 'approve' } })
    await host.turn([])
    expect(host.graph.indexWorkspace).not.toHaveBeenCalled()
    expect(host.events()).toEqual([expect.stringContaining('set policy.index to auto')])
  })
})

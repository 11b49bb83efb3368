import { installMemory } from 'dsh-mnemon/extension-sdk'
import { createLightContextExtension } from 'dsh-mnemon-strategy-light-context'
import { describe, expect, test } from 'vitest'
import { defineThreeTierExtension, threeTierContributions, validateThreeTierExtension } from '../Source/ExtensionSdk.ts'
import { startCore } from './Support/Core.ts'

const numbered = (stem: string, count: number) => Array.from({ length: count }, (_, n) => `${stem}${n}`)
const capture = (changes = {}) => ({ instruction: 'Keep decisions', actionIds: ['remember'], ...changes })

describe('slot values', () => {
  test.each<[any, object]>([
    ['selection', { sourceKeys: [] }],
    ['selection', { sourceKeys: ['source:include:a/b.c_d-e'], writableSourceKeys: [] }],
    ['selection', { sourceKeys: numbered('source:n', 32) }],
    ['selection', { sourceKeys: ['source:'.padEnd(300, 'k')] }],
    ['projection', { maxProjectionCharacters: 1 }],
    ['projection', { maxProjectionCharacters: 10_000_000 }],
    ['capture', capture({ instruction: 'i'.repeat(4000), actionIds: ['a'.repeat(128)], sourceKeys: ['source:a'] })],
  ])('%s accepts case %#', (slot, value) => {
    expect(validateThreeTierExtension(slot, value)).toEqual(value)
  })

  test.each<[any, unknown, string]>([
    ['selection', null, 'must be an object'],
    ['selection', [], 'must be an object'],
    ['selection', {}, 'sourceKeys must be a list'],
    ['selection', { sourceKeys: ['notes'] }, 'sourceKeys.0 must be a Source instance key'],
    ['selection', { sourceKeys: ['source:-a'] }, 'must be a Source instance key'],
    ['selection', { sourceKeys: ['source:'.padEnd(301, 'k')] }, 'at most 300'],
    ['selection', { sourceKeys: numbered('source:n', 33) }, 'at most 32'],
    ['selection', { sourceKeys: ['source:a', 'source:a'] }, 'must not repeat'],
    ['selection', { sourceKeys: [], writableSourceKeys: ['source:a'] }, 'subset of sourceKeys'],
    ['selection', { sourceKeys: [], order: 1 }, 'unknown field order'],
    ['projection', {}, 'must be an integer'],
    ['projection', { maxProjectionCharacters: 0 }, 'must be an integer'],
    ['projection', { maxProjectionCharacters: 2.5 }, 'must be an integer'],
    ['projection', { maxProjectionCharacters: '5' }, 'must be an integer'],
    ['projection', { maxProjectionCharacters: 10_000_001 }, 'must be an integer'],
    ['capture', capture({ instruction: '\n' }), 'instruction must be text'],
    ['capture', capture({ instruction: 'i'.repeat(4001) }), 'instruction must be text'],
    ['capture', capture({ actionIds: [] }), 'must name an action'],
    ['capture', capture({ actionIds: ['Remember'] }), 'kebab-case'],
    ['capture', capture({ actionIds: numbered('a', 33) }), 'at most 32'],
    ['toString', {}, 'Unknown three-tier slot'],
  ])('%s refuses case %#, naming the cause', (slot, value, cause) => {
    expect(() => validateThreeTierExtension(slot, value)).toThrow(cause)
  })

  test('the instruction is trimmed, and an unset field is left out', () => {
    const value = capture({ instruction: ' Keep decisions\r\n', sourceKeys: undefined })
    expect(validateThreeTierExtension('capture', value)).toStrictEqual(capture())
  })
})

describe('a third-party extension', () => {
  function ceiling(characters: number) {
    const extension = defineThreeTierExtension({
      typeId: 'ceiling',
      packageName: 'third-party',
      slot: 'projection',
      contribute: (_request, sources) => ({ maxProjectionCharacters: characters * sources.length }),
    })
    return { inject: ['mnemonMemory'], apply: (ctx) => installMemory(ctx, { strategyExtensions: [extension] }) }
  }

  test('shapes the View', async () => {
    const core = await startCore()
    await core.runner.mount(ceiling(100), { instanceId: 'ceiling' })
    expect((await core.begin()).shares).toEqual(['runtime eager 270', 'documents routed 15', 'spaces routed 15'])
  })

  test('is validated at each contribution', async () => {
    const core = await startCore()
    await core.runner.mount(ceiling(0), { instanceId: 'ceiling' })
    await expect(core.begin()).rejects.toThrow('Invalid three-tier projection')
  })

  test('is refused as the second owner of a slot, and the first keeps serving', async () => {
    const core = await startCore({ extensions: { lightContext: { maxProjectionCharacters: 1000 } } })
    await expect(core.runner.mount(ceiling(100), { instanceId: 'ceiling' })).rejects.toThrow('slot conflict')
    expect((await core.begin()).shares[0]).toBe('runtime eager 900')
  })
})

test('contributions map to slots, one owner each', () => {
  const first = { instanceKey: 'first', typeId: 't', slot: 'projection', value: { maxProjectionCharacters: 7 } }
  expect(threeTierContributions([first])).toEqual({ projection: first.value })
  expect(() => threeTierContributions([first, { ...first, instanceKey: 'second' }])).toThrow('first and second')
})

test('the published extensions run on our SDK in these tests', () => {
  expect(() => createLightContextExtension({ maxProjectionCharacters: 0 })).toThrow('Invalid three-tier projection')
})

// Loads the built package, through its own exports map, in real Cordis and Core.
import assert from 'node:assert/strict'
import { MemoryCompositionRunner } from 'dsh-mnemon/testing'
import * as strategy from 'dsh-mnemon-strategy-default-three-tier'
import { threeTierActionWorkflow } from 'dsh-mnemon-strategy-default-three-tier/extension-sdk'
import { memory, scriptedPlugin, spaces } from './Support/Scripted.ts'

assert.match(import.meta.resolve(strategy.name), /\/Target\/Index\.js$/)
assert.equal(threeTierActionWorkflow('default-three-tier', 'runtime', 'mutate'), 'runtime-capacity')

const runner = new MemoryCompositionRunner({ strategyTypeId: 'default-three-tier' })
try {
  await runner.mount(scriptedPlugin(spaces({ answer: () => [memory('found')] }), []), { instanceId: 'spaces' })
  await runner.mount(strategy, { instanceId: 'strategy' })
  const turn = await runner.beginTurn()
  const { output } = await turn.executeRoute('source:spaces/recall', { query: 'anything' })
  assert.partialDeepStrictEqual(output, { results: [{ id: 'found', content: 'about found' }] })
} finally {
  await runner.dispose()
}
console.log(`${strategy.name}: the built package loads and answers Recall`)

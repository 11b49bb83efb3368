import { expect, it } from 'vitest'
import { startDsh } from '../Support/Index.ts'
import { draft, longSourcePackage, promptOf, runIdIn, stepsToReport } from '../Support/LongSource.ts'

it('does nothing until it is enabled, and starts no child without approval', async () => {
  const dsh = await startDsh({ files: { 'draft.md': draft(3) }, plugins: ['long-source'] })
  expect((await dsh.headless(['done'])).tools).not.toContain('source_register')

  dsh.patch({ id: 'long-source', config: { enabled: true } })
  const { results } = await dsh.headless(stepsToReport('draft.md'))
  const id = runIdIn(results[0]!)

  expect(results[1]).toContain('set policy.spawn to auto in the long-source config')
  expect(results[2]).toContain('has no report yet (0/3 done)')
  expect(dsh.model.requests.filter(promptOf)).toEqual([])
  expect(dsh.ledger(longSourcePackage)).toEqual([
    'long-source: disabled (enabled=false)',
    'long-source: activated (guard=deny, spawn=approve)',
    `long-source: registered ${id} (17 lines, 3 ranges)`,
    `long-source: refused ${id} (spawn unavailable)`,
  ])
})

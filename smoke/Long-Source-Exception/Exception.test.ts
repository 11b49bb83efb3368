import { expect, it } from 'vitest'
import { startDsh } from '../Support/Index.ts'
import { draft, longSourceChildren, longSourcePackage, runIdIn, stepsToReport } from '../Support/LongSource.ts'

it('records the exception and reviews macro ranges before any worker starts', async () => {
  const dsh = await startDsh({ files: { 'large.md': draft(4, 12), 'mixed.md': draft(2) }, plugins: ['long-source'] })
  dsh.patch({
    id: 'long-source',
    config: { enabled: true, policy: { spawn: 'auto' }, concurrency: 1, windowTokens: 1200 },
  })
  const others = longSourceChildren({
    interfere({ id }, result) {
      if (id === 'gestalt') result.coherence = { coherent: false, reason: 'Two unrelated topics.' }
    },
  })
  const { results } = await dsh.headless([...stepsToReport('large.md'), ...stepsToReport('mixed.md')], { others })
  const [large, mixed] = [runIdIn(results[0]!), runIdIn(results[3]!)]
  const linesOf = (id: string) =>
    dsh
      .ledger(longSourcePackage)
      .filter((line) => line.includes(id))
      .slice(2)

  expect(linesOf(large).slice(0, 5)).toEqual([
    `long-source: exception ${large} (too-large, 2 macro ranges)`,
    `long-source: accepted ${large} M1 (coherent, 2 layers)`,
    `long-source: accepted ${large} M2 (coherent, 2 layers)`,
    `long-source: handoff ${large} (gestalt pass)`,
    `long-source: accepted ${large} R01 (2 findings, 0 challenges)`,
  ])
  expect(results[2]).toContain('## Macro range M2 (lines 53-103)')
  expect(linesOf(mixed).slice(0, 2)).toEqual([
    `long-source: accepted ${mixed} gestalt (not coherent, 2 layers)`,
    `long-source: exception ${mixed} (not-coherent, 2 macro ranges)`,
  ])
  expect(results[5]).toContain('- Exception (not-coherent): Two unrelated topics.')
})

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { call, said, startDsh } from '../Support/Index.ts'

const caller = (name: string) =>
  `import { charge } from './charge.ts'\nexport function ${name}() {\n  return charge(${name.length})\n}\n`
const files = {
  'src/charge.ts': '/** Takes payment once. */\nexport function charge(total: number) {\n  return total\n}\n',
  'src/checkout.ts': caller('checkout'),
  'src/renew.ts': caller('renew'),
  'src/upgrade.ts': caller('upgrade'),
  'test/charge.test.ts': "import { charge } from '../src/charge.ts'\nit('charges once', () => charge(1))\n",
  'docs/billing.md': '# Billing\n\nCall `charge` to take payment.\n',
}
const expectedLedger = readFileSync(join(import.meta.dirname, 'README.md'), 'utf8').match(/^context: .*/gm)

it('gives a model the packet, and follows its config live', async () => {
  const dsh = await startDsh({ files, plugins: ['workspace-graph', 'workspace-context'] })
  const ledger = () => dsh.ledger('@playform/plugin-dsh-workspace-context')

  const idle = await dsh.headless([])
  expect(JSON.stringify(idle.requests)).not.toContain('workspace_context')
  expect(idle.tools.filter((name) => name.startsWith('workspace_'))).toEqual([])

  dsh.patch(
    { id: 'workspace-graph', config: { enabled: true } },
    { id: 'workspace-context', config: { enabled: true } },
  )
  const ask = call('workspace_context', { query: 'charge' })
  // Until the host has read the new settings, asking again is a memo hit and writes nothing.
  const askUntilClamped = async (request) => {
    if (said(request, 'tool').at(-1)!.includes('workspace_expand')) return 'done'
    await setTimeout(500)
    return ask
  }
  const { results, requests } = await dsh.headless([
    ask,
    () => {
      dsh.settings({ 'workspace-context': { budgetTokens: 130 } })
      return ask
    },
    ...Array.from({ length: 60 }, () => askUntilClamped),
  ])

  expect(said(requests[0]!, 'system').join()).toContain('call workspace_context with a symbol, path or question')
  expect(said(requests[1]!, 'tool')).toMatchInlineSnapshot(`
    [
      "WORKSPACE workspace @ 1
    SCOPE charge (lens code)
    MAP
      src (4 files)
    FOCUS Symbol:src/charge.ts:charge span 2-4 fp 2a151dc6690e v 2bfc0b33
      export function charge(total: number)
      Takes payment once.
    NEIGHBORS
      called by Symbol:src/checkout.ts:checkout :3
      tested by Test:test/charge.test.ts:charges once :2
      called by Symbol:src/renew.ts:renew :3
      documented in DocSection:docs/billing.md:Billing :3
      called by Symbol:src/upgrade.ts:upgrade :3
    EVIDENCE
      src/charge.ts 2-4
        2 export function charge(total: number) {
        3   return total
        4 }
      src/checkout.ts 3-3
        3 return charge(8)
      test/charge.test.ts 2-2
        2 it('charges once', () => charge(1))
      src/renew.ts 3-3
        3 return charge(5)
      docs/billing.md 3-3
        3 Call \`charge\` to take payment.
      src/upgrade.ts 3-3
        3 return charge(7)
    OPEN
      (none)",
    ]
  `)
  expect(results.at(-1)).toContain('FOCUS Symbol:src/charge.ts:charge span 2-4')
  expect(ledger()).toEqual(expectedLedger)
})

import { expect, it, vi } from 'vitest'
import { call, startDsh } from '../Support/Index.ts'

const calling = (name: string) => `import { charge } from '@app/charge'\nexport function ${name}() {\n  charge()\n}\n`
const files = {
  'tsconfig.json': '{ "compilerOptions": { "paths": { "@app/*": ["./*"] } } }',
  'charge.ts': 'export function charge() {}\n',
  'checkout.ts': calling('checkout'),
}

it("reflects the agent's own edit, write and shell command in the next answer", async () => {
  const dsh = await startDsh({ files, plugins: ['workspace-graph'] })
  const ledger = () => dsh.ledger('@playform/plugin-dsh-workspace-graph')
  expect((await dsh.headless([])).tools.filter((name) => name.startsWith('workspace_'))).toEqual([])

  dsh.patch({ id: 'workspace-graph', config: { enabled: true } })
  const callers = call('workspace_expand', { id: 'Symbol:charge.ts:charge', kinds: ['calls'], direction: 'in' })
  const { results } = await dsh.headless([
    callers,
    call('read', { file_path: 'checkout.ts' }),
    call('edit', { file_path: 'checkout.ts', old_string: 'checkout', new_string: 'pay' }),
    callers,
    call('write', { file_path: 'refund.ts', content: calling('refund') }),
    callers,
    call('bash', { command: 'mkdir lib && mv refund.ts lib && rm checkout.ts', description: 'Tidy up' }),
    callers,
    call('workspace_index'),
    async () => {
      dsh.settings({ 'workspace-graph': { enabled: false } })
      await vi.waitFor(() => expect(ledger().at(-1)).toBe('graph: disabled (enabled=false)'), { timeout: 30_000 })
      return 'done'
    },
  ])

  const named = (at: number) => results[at]!.match(/Symbol:\S+/g)!.slice(1)
  expect([0, 3, 5, 7].map(named)).toEqual([
    ['Symbol:checkout.ts:checkout'],
    ['Symbol:checkout.ts:pay'],
    ['Symbol:checkout.ts:pay', 'Symbol:refund.ts:refund'],
    ['Symbol:lib/refund.ts:refund'],
  ])
  expect(results[8]).toMatch(/^2 files: 2 indexed, 0 skipped, 0 failed \(0 parsed now, revision \d\)\n1 calls proved/)

  const lines = ledger().map((line) => line.replace(dsh.root, '<root>'))
  expect([...lines.slice(0, 5), ...lines.slice(-2)]).toEqual([
    'graph: disabled (enabled=false)',
    'graph: activated (maxFiles=100000, maxFileBytes=10000000)',
    'graph: indexed <root> (files=2, skipped=0, failed=0, revision=1)',
    'graph: updated <root> (changed=1, revision=2)',
    'graph: updated <root> (changed=1, revision=3)',
    'graph: released <root> (disposed)',
    'graph: disabled (enabled=false)',
  ])
  expect(lines.slice(5, -2).join('\n')).toMatch(/^(graph: updated <root> \(changed=\d, revision=\d\)\n?)+$/)
})

import { expect, it, vi } from 'vitest'
import manifest from '../../packages/graph-suggester/package.json' with { type: 'json' }
import { call, said, startDsh } from '../Support/Index.ts'

const files = {
  'pnpm-workspace.yaml': 'packages:\n  - packages/*\n',
  'packages/billing/package.json': '{"name": "@shop/billing"}\n',
  'packages/billing/README.md': '# Billing\n',
  'packages/billing/charge.ts': 'export function charge() {}\n',
  'packages/web/package.json': '{"name": "@shop/web", "dependencies": {"@shop/billing": "*"}}\n',
}

const notices = ({ requests }) => said(requests.at(-1), 'user').filter((text) => text.startsWith('[graph-suggester]'))

it('ships off, works alone once enabled, and is configured live', async () => {
  const dsh = await startDsh({ files, plugins: ['graph-suggester'] })
  const ledger = () => dsh.ledger(manifest.name)
  const read = call('read', { file_path: 'packages/billing/charge.ts' })
  const grep = call('grep', { pattern: '@shop/billing' })
  async function set(section) {
    const before = ledger().length
    dsh.settings({ 'graph-suggester': section })
    await vi.waitFor(() => expect(ledger().length).toBeGreaterThan(before), 60_000)
  }
  async function editSettings() {
    await vi.waitFor(() => expect(ledger()).toHaveLength(4), 60_000)
    await set({ threshold: 7 })
    await set({ enabled: false })
    return call('grep', { pattern: '@shop/web' })
  }

  expect(notices(await dsh.headless([read, grep]))).toEqual([])

  dsh.patch({ id: 'graph-suggester', config: { enabled: true } })
  expect(notices(await dsh.headless([read, read, grep, editSettings]))).toEqual([
    [
      '[graph-suggester] intent=Sibling confidence=0.95',
      '- pnpm-workspace.yaml:2 - workspace roster',
      '- packages/billing/package.json:1 - manifest of @shop/billing',
      '- packages/web/package.json:1 - depends on @shop/billing',
      '- packages/billing/README.md:1 - README of @shop/billing',
    ].join('\n'),
  ])
  expect(ledger()).toEqual([
    'graph-suggester: disabled (enabled=false)',
    `graph-suggester: activated (bundle ${manifest.version}, intents 2, threshold 0.75)`,
    'graph-suggester: graph unavailable',
    'graph-suggester: suggest Sibling 0.95 4 candidates call grep',
    'graph-suggester: config rejected ($.threshold expected number <= 1 but got 7)',
    'graph-suggester: disabled (enabled=false)',
  ])
})

import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { publint } from 'publint'
import { expect, it } from 'vitest'
import { call, repo, startDsh, tarballOf } from '../Support/Index.ts'

const manifestOf = (folder: string) => JSON.parse(readFileSync(join(repo, 'packages', folder, 'package.json'), 'utf8'))
const hostPackages = (dependencies = {}) =>
  Object.entries(dependencies).filter(([name]) => name.startsWith('@deepseek-ai/'))

it.each(readdirSync(join(repo, 'packages')))('%s passes publint and ships only what it needs', async (folder) => {
  const tarball = await tarballOf(folder)
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    level: 'warning',
  })
  expect(messages).toEqual([])

  const { dsh, scripts, dependencies, peerDependencies } = manifestOf(folder)
  const files = execFileSync('tar', ['-tzf', tarball], { encoding: 'utf8' }).trim().split('\n')
  const expected = ['LICENSE', 'README.md', 'Target', 'package.json', ...(dsh ? ['cordis.patch.yml'] : [])]
  expect(new Set(files.map((file) => file.split('/')[1]))).toEqual(new Set(expected))
  expect(Object.keys(scripts).filter((name) => /^((pre|post)?install|prepare)$/.test(name))).toEqual([])
  if (folder !== 'cli') expect(hostPackages(dependencies)).toEqual([])
  // Later hosts enforce these ranges against their own version.
  for (const [name, range] of hostPackages(peerDependencies))
    if (name.includes('/dsh-')) expect(range).toBe('>=0.1.0-rc.8')
})

it.each(['workspace-graph', 'workspace-context'])('the CLI declares each library of %s, which it bundles', (folder) => {
  expect(manifestOf('cli').dependencies).toMatchObject(manifestOf(folder).dependencies)
})

// The Long-Source and Three-Tier scenarios install those two alone.
it.each([
  ['workspace-graph', call('workspace_find', { query: 'charge' }), 'Symbol:charge.ts:charge'],
  ['workspace-context', call('workspace_context', { query: 'charge' }), 'FOCUS (none'],
  ['graph-suggester', call('read', { file_path: 'charge.ts' }), 'export function charge'],
])('%s works alone from its tarball', async (folder, step, expected) => {
  const dsh = await startDsh({ files: { 'charge.ts': 'export function charge() {}\n' }, plugins: [folder] })
  dsh.patch({ id: folder, config: { enabled: true } })
  expect((await dsh.headless([step])).results[0]).toContain(expected)
  expect(dsh.ledger(manifestOf(folder).name)[0]).toMatch(/^\S+ activated/)
})

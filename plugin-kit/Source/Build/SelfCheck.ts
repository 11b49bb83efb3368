// Loads the built package of the current folder as its users will: a plugin in real Cordis, a command in Node.
import { Context, type Plugin } from '@deepseek-ai/cordis'
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { defaultLedgerFile } from '../Home.ts'

interface Manifest {
  name: string
  version: string
  bin?: Record<string, string>
  exports?: { '.': string | { default: string } }
  dependencies?: Record<string, string>
}

const hostServices = ['llm', 'session', 'system-prompt', 'tools', 'agent', 'fs-local', 'subagent']

async function checkPlugin(manifest: Manifest): Promise<void> {
  const hostCopies = Object.keys(manifest.dependencies ?? {}).filter((name) => name.startsWith('@deepseek-ai/'))
  assert.deepEqual(hostCopies, [], 'host packages must be peers: a second copy shadows the one that dsh runs')

  const entry = manifest.exports?.['.']
  assert.ok(entry, 'package.json has no "." export')
  const plugin = await import(pathToFileURL(resolve(typeof entry === 'string' ? entry : entry.default)).href)
  assert.ok(!('default' in plugin), 'a default export hides the named ones from the host')

  const ctx = new Context()
  for (const service of hostServices) await ctx.plugin((await import(`@deepseek-ai/dsh-${service}`)).default)
  for (const config of [{}, { enabled: true }]) await (await ctx.plugin(plugin as Plugin, config)).dispose()
  await ctx.fiber.dispose()

  const ledger = readFileSync(defaultLedgerFile(manifest.name), 'utf8')
  assert.match(ledger, /^\S+ \S+ disabled \(enabled=false\)\n\S+ \S+ activated/)
  assert.doesNotMatch(ledger, /^\S+ \S+ failed /m)
}

function checkCommand(path: string, version: string): void {
  assert.equal(execFileSync(process.execPath, [path, '--version'], { encoding: 'utf8' }).trim(), version)
}

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Manifest
const home = mkdtempSync(join(tmpdir(), 'orient-self-check-'))
process.env.DSH_HOME = home
try {
  assert.ok(manifest.dependencies?.yaml, 'declare yaml under dependencies: the kit loads it to read a pack')
  if (manifest.bin) for (const path of Object.values(manifest.bin)) checkCommand(path, manifest.version)
  else await checkPlugin(manifest)
} finally {
  rmSync(home, { recursive: true, force: true })
}

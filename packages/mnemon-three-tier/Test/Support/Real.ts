import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { startCore, type Setup } from './Core.ts'
import { mountSeeded } from './Seed.ts'

/** Core with the real Sources in a scratch folder, holding `facts` and one Document. */
export async function startRealCore(facts: string[], setup: Setup = {}) {
  const workspaceId = mkdtempSync(join(tmpdir(), 'three-tier-'))
  onTestFinished(() => rmSync(workspaceId, { recursive: true, force: true }))
  const dataDir = join(workspaceId, 'data')

  const core = await startCore({ ...setup, sources: [] })
  const documents = { Failover: 'Promote the replica first.' }
  return {
    dataDir,
    manage: await mountSeeded(core.runner, { dataDir, workspaceId }, { facts, documents }),
    begin: () => core.begin({}, { storage: 'custom', workspaceId }),
    beginWithoutWorkspace: () => core.begin(),
  }
}

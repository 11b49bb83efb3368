// The real runtime, Documents and Memory Spaces Sources, with the local holographic provider, in a scratch folder.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as documents from 'dsh-mnemon-source-documents'
import * as spaces from 'dsh-mnemon-source-memory-spaces'
import * as runtime from 'dsh-mnemon-source-runtime'
import { onTestFinished } from 'vitest'
import { startCore, type Setup } from './Core.ts'

export async function startRealCore(facts: string[], setup: Setup = {}) {
  const workspaceId = mkdtempSync(join(tmpdir(), 'three-tier-'))
  onTestFinished(() => rmSync(workspaceId, { recursive: true, force: true }))
  const dataDir = join(workspaceId, 'data')
  const scope = { storage: 'custom', workspaceId } as const
  const providers = [{ use: 'dsh-mnemon-provider-holographic', instanceId: 'holographic' }]

  const core = await startCore({ ...setup, sources: [] })
  await core.runner.mount({ ...runtime }, { instanceId: 'runtime', config: { dataDir } })
  await core.runner.mount({ ...documents }, { instanceId: 'documents', config: { dataDir } })
  await core.runner.mount({ ...spaces }, { instanceId: 'spaces', config: { dataDir, providers } })

  async function manage(key: string, operation: string, input) {
    const client = await core.runner.managementClient(`source:${key}`, scope)
    return client.mutate(operation, input, { confirmed: true })
  }
  await manage('spaces', 'provider-service-update', { providerId: 'holographic', settings: {}, enabled: true })
  for (const content of facts) await manage('spaces', 'remember', { content, importance: 5 })
  await manage('documents', 'mutate', { action: 'create', title: 'Failover', content: 'Promote the replica first.' })

  return { manage, dataDir, begin: () => core.begin({}, scope), beginWithoutWorkspace: () => core.begin() }
}

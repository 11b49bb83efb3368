// The real runtime, Documents and Memory Spaces Sources, with the local holographic provider.
import * as documents from 'dsh-mnemon-source-documents'
import * as spaces from 'dsh-mnemon-source-memory-spaces'
import * as runtime from 'dsh-mnemon-source-runtime'
import { MemoryCompositionRunner } from 'dsh-mnemon/testing'
import * as strategy from '../../Source/Index.ts'

export interface Seed {
  /** Durable memories, for Recall. */
  facts?: string[]
  /** Documents by title. */
  documents?: Record<string, string>
}

export interface Store {
  dataDir: string
  workspaceId: string
}

/** Mounts the Sources beside a strategy, and fills them through their public management operations. */
export async function mountSeeded(runner: MemoryCompositionRunner, { dataDir, workspaceId }: Store, seed: Seed) {
  const providers = [{ use: 'dsh-mnemon-provider-holographic', instanceId: 'holographic' }]
  await runner.mount({ ...runtime }, { instanceId: 'runtime', config: { dataDir } })
  await runner.mount({ ...documents }, { instanceId: 'documents', config: { dataDir } })
  await runner.mount({ ...spaces }, { instanceId: 'spaces', config: { dataDir, providers } })

  async function manage(key: string, operation: string, input) {
    const client = await runner.managementClient(`source:${key}`, { storage: 'custom', workspaceId })
    return client.mutate(operation, input, { confirmed: true })
  }
  await manage('spaces', 'provider-service-update', { providerId: 'holographic', settings: {}, enabled: true })
  for (const content of seed.facts ?? []) await manage('spaces', 'remember', { content, importance: 5 })
  for (const [title, content] of Object.entries(seed.documents ?? {})) {
    await manage('documents', 'mutate', { action: 'create', title, content })
  }
  return manage
}

/** Fills a data directory for another process, such as `dsh`, to read. */
export async function seedStore(store: Store, seed: Seed) {
  const runner = new MemoryCompositionRunner()
  try {
    await runner.mount({ ...strategy }, { instanceId: 'strategy' })
    await mountSeeded(runner, store, seed)
  } finally {
    await runner.dispose()
  }
}

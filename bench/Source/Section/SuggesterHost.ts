import { Context, type Plugin } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { CallId } from '@deepseek-ai/dsh-llm'
import { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-tools'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { repo, scratchFolder } from '../Paths.ts'

export interface Reading {
  path: string
  notice: string | undefined
  /** From the moment the hook gets the result until it hands it on. */
  addedMs: number
  /** The graph did not answer in time. */
  isLate: boolean
}

export interface SuggesterHost {
  newAgent(): Promise<Agent>
  read(agent: Agent, path: string): Promise<Reading>
  dispose(): Promise<void>
}

const hostParts = ['llm', 'session', 'system-prompt', 'tools', 'agent', 'agent-loop', 'fs-local', 'tool-fs']

/** The harness's real `read` tool with both built plugins behind it, on an indexed workspace. */
export async function startSuggesterHost(root: string): Promise<SuggesterHost> {
  const ctx = new Context()
  const formerHome = process.env.DSH_HOME
  process.env.DSH_HOME = scratchFolder('home')
  for (const part of hostParts) {
    const module = await import(`@deepseek-ai/dsh-${part}`)
    await ctx.plugin((module.default ?? module) as Plugin, {})
  }
  const mount = async (folder: string, config: object): Promise<unknown> =>
    ctx.plugin((await import(pathToFileURL(join(repo, 'packages', folder, 'Target/Index.js')).href)) as Plugin, config)
  await mount('workspace-graph', { enabled: true })
  // With no model there are no turns, so the cap is lifted.
  await mount('graph-suggester', { enabled: true, maxNotesPerTurn: 1e6 })
  await (ctx.get('workspaceGraph') as { indexWorkspace(root: string): Promise<unknown> }).indexWorkspace(root)

  let addedMs = 0
  let lastLine = ''
  ctx.logger.exporter({ export: ({ args }) => void (lastLine = String(args.at(-1))) })
  ctx.on(
    'tools/post-execute',
    async (_exec, _result, next) => {
      const started = performance.now()
      const decision = await next()
      addedMs = performance.now() - started
      return decision
    },
    { prepend: true },
  )

  return {
    newAgent: async () =>
      (await ctx.agents.create({ sessionId: SessionId(crypto.randomUUID()), meta: { cwd: root } })).agent,
    async read(agent, path) {
      const call = { callId: CallId('read'), name: 'read', arguments: { file_path: path }, agent }
      const result = await ctx.tools.execute({ ...call, signal: new AbortController().signal })
      if (result.isError) throw new Error(`cannot read ${path}: ${result.error.message}`)
      const block = result.additionalContexts?.[0]?.content[0]
      const notice = block?.type === 'text' ? block.text : undefined
      return { path, notice, addedMs, isLate: lastLine.includes('abstained indexing') }
    },
    async dispose() {
      await ctx.fiber.dispose()
      if (formerHome === undefined) delete process.env.DSH_HOME
      else process.env.DSH_HOME = formerHome
    },
  }
}

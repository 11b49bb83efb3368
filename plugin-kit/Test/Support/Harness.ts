// The real agent loop in this process. Only the model is scripted.
import { Context } from '@deepseek-ai/cordis'
import AgentRegistry, { type Agent } from '@deepseek-ai/dsh-agent'
import AgentLoop from '@deepseek-ai/dsh-agent-loop'
import LocalFileSystem from '@deepseek-ai/dsh-fs-local'
import LlmRuntime, { createUserMessage } from '@deepseek-ai/dsh-llm'
import SessionStore, { SessionId } from '@deepseek-ai/dsh-session'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import * as fileTools from '@deepseek-ai/dsh-tool-fs'
import ToolRuntime from '@deepseek-ai/dsh-tools'
import { setImmediate } from 'node:timers/promises'
import { onTestFinished } from 'vitest'
import { scratchFolder, scratchHome, type Files } from './Scratch.ts'
import type { Step } from './Script.ts'
import { ScriptedAdapter, textOf, type ModelRequest } from './ScriptedAdapter.ts'

/** Optional parts of the host, each as the packages to mount with their config. */
const features = {
  settings: [['settings-file', { watch: false }]],
  tokenMeter: [['token-meter']],
  approval: [['user-approval']],
  subagents: [['subagent'], ['subagent-spawn-in-process']],
  search: [['subprocess-local'], ['tool-fs-search', { sampleOverCapGlobResults: false }]],
  editor: [['tool-str-replace-editor']],
  codeMode: [['code-runtime-worker-thread']],
} satisfies Record<string, [name: string, config?: object][]>

export interface HarnessOptions {
  /** The files of the scratch workspace. */
  files?: Files
  /** An existing workspace to use instead. */
  root?: string
  features?: (keyof typeof features)[]
  /** Answers the requests that no `turn` scripts, such as those of child agents. */
  otherwise?: Step<ModelRequest>
  contextWindow?: number
}

export type Harness = Awaited<ReturnType<typeof startHarness>>

/** Starts a host with a scratch `DSH_HOME` and workspace. Call it inside a test, whose end disposes it. */
export async function startHarness(options: HarnessOptions = {}) {
  const home = scratchHome()
  const root = options.root ?? scratchFolder(options.files)
  const ctx = new Context()
  onTestFinished(() => ctx.fiber.dispose())

  const logged: string[] = []
  ctx.logger.exporter({
    export: ({ type, args }) => void (type === 'info' && logged.push(String(args[0] === '%s' ? args[1] : args[0]))),
  })

  for (const service of [LlmRuntime, SessionStore, SystemPrompt, AgentRegistry, LocalFileSystem]) {
    await ctx.plugin(service as any)
  }
  await ctx.plugin(ToolRuntime, { mode: options.features?.includes('codeMode') ? 'code' : 'native' })
  await ctx.plugin(AgentLoop, { agents: [] } as any)
  await ctx.plugin(fileTools as any, {})
  for (const [name, config] of (options.features ?? []).flatMap((feature): any[] => features[feature])) {
    const module = await import(/* @vite-ignore */ `@deepseek-ai/dsh-${name}`)
    await ctx.plugin(module.default ?? module, { ...config })
  }

  const scripts = new Map<string | undefined, Step<ModelRequest>[]>()
  const model = new ScriptedAdapter(
    (request) => (scripts.has(request.sessionId) ? scripts.get(request.sessionId)!.shift() : options.otherwise),
    options.contextWindow,
  )
  ctx.llm.registerAdapter(['scripted'], model)

  async function createAgent(cwd = root): Promise<Agent> {
    const agentOptions = { provider: 'scripted', model: 'scripted' }
    return (await ctx.agents.create({ sessionId: SessionId(crypto.randomUUID()), meta: { cwd }, agentOptions })).agent
  }
  const agent = await createAgent()

  /** Sends a user message, plays `steps` as the model, and gives what the model was sent during the turn. */
  async function turn(steps: Step<ModelRequest>[], { as = agent, prompt = 'Go on.' } = {}) {
    const own = () => model.requests.filter((request) => request.sessionId === as.session.header.id)
    const before = own()
    const seen = new Set(before.at(-1)?.messages.map((message) => message.id))
    scripts.set(as.session.header.id, [...steps])
    as.followup(createUserMessage({ content: [{ type: 'text', text: prompt }], source: { kind: 'user' } }))
    await as.whenIdle()
    const requests = own().slice(before.length)
    const messages = requests.at(-1)?.messages.filter((message) => !seen.has(message.id)) ?? []
    const results = messages.flatMap(({ content }) => content.filter((block) => block.type === 'tool-result'))
    return {
      requests,
      messages,
      tools: requests[0]?.tools?.map((tool) => tool.name) ?? [],
      results: results.map((result) => ({ text: textOf(result), isError: result.isError === true })),
      notices: messages.filter(({ source }) => 'form' in source && source.form === 'notice').map(textOf),
    }
  }

  return {
    ctx,
    home,
    root,
    agent,
    createAgent,
    turn,
    /** Every request that the model got, children's too. */
    requests: model.requests,
    /** Mounts a plugin module and gives its fiber. */
    mount: async (plugin: object, config: object = {}) => await ctx.plugin(plugin as any, config),
    /** The ledger lines that the logger got, such as `ledger('graph:')`. */
    ledger: (prefix: string) => logged.filter((line) => line.startsWith(`${prefix} `)),
    /** Edits a section of the settings, as a user does while the host runs. Needs the `settings` feature. */
    async configure(section: string, patch: object) {
      await (ctx.get('settings') as any).update(section, patch)
      await setImmediate()
    },
  }
}

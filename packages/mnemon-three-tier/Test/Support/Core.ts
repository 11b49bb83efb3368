// Runs a strategy in real Mnemon Core, for the length of one test.
import type { MemoryOperationScope, MemoryViewBudget } from 'dsh-mnemon/contracts'
import { DEFAULT_MEMORY_VIEW_BUDGET, MemoryCompositionRunner } from 'dsh-mnemon/testing'
import * as autoCapture from 'dsh-mnemon-strategy-auto-capture'
import * as lightContext from 'dsh-mnemon-strategy-light-context'
import * as scoped from 'dsh-mnemon-strategy-scoped'
import { onTestFinished } from 'vitest'
import * as ours from '../../Source/Index.ts'
import { scriptedPlugin, threeTiers, type Read, type Script } from './Scripted.ts'

export type Strategy = Pick<typeof ours, 'apply' | 'inject'>

const EXTENSIONS = { scoped, lightContext, autoCapture }

export interface Setup {
  strategy?: Strategy
  sources?: Script[]
  extensions?: Partial<Record<keyof typeof EXTENSIONS, object>>
}

export async function startCore({ strategy = ours, sources = threeTiers(), extensions = {} }: Setup = {}) {
  const runner = new MemoryCompositionRunner({ strategyTypeId: 'default-three-tier' })
  onTestFinished(() => runner.dispose())
  const reads: Read[] = []
  for (const script of sources) await runner.mount(scriptedPlugin(script, reads), { instanceId: script.key })
  await runner.mount({ ...strategy }, { instanceId: 'strategy' })

  const enable = (name: string, config: object = {}) =>
    runner.mount({ ...EXTENSIONS[name] }, { instanceId: name, config })
  const disable: Record<string, () => Promise<void>> = {}
  for (const [name, config] of Object.entries(extensions)) disable[name] = await enable(name, config)

  async function begin(budget: Partial<MemoryViewBudget> = {}, scope?: MemoryOperationScope) {
    const turn = await runner.beginTurn({ budget: { ...DEFAULT_MEMORY_VIEW_BUDGET, ...budget }, scope })
    const { view } = turn
    const short = (id: string) => id.replace('source:', '')
    /** `route` is "recall", or "<key>/recall" where several Sources offer it. */
    const call = (route: string, input: any, signal?: AbortSignal): Promise<any> =>
      turn.executeRoute(view.routes.find(({ id }) => `/${short(id)}`.endsWith(`/${route}`))!.id, input, signal)
    return {
      view,
      reads,
      call,
      act: turn.executeAction,
      routes: view.routes.map(({ id }) => short(id)),
      actions: view.actionOffers.map(({ id }) => short(id)),
      shares: view.projection.map(({ id, mode, provenance }) => `${id} ${mode} ${provenance}`),
      recall: (query: string, more = {}, signal?: AbortSignal) => call('recall', { query, ...more }, signal),
      search: (query: string, more = {}, signal?: AbortSignal) => call('search', { query, ...more }, signal),
      related: (id: string, more = {}, signal?: AbortSignal) => call('related', { id, ...more }, signal),
    }
  }
  return { runner, reads, begin, enable, disable }
}

export async function startTurn(setup?: Setup, budget?: Partial<MemoryViewBudget>) {
  return (await startCore(setup)).begin(budget)
}

export const ids = (response): string[] => response.output.results.map(({ id }) => id)
export const contents = (response): string[] => response.output.results.map(({ content }) => content)
export const lengths = (response) => contents(response).map(({ length }) => length)

/** Lets every pending promise job run, without waiting on the clock. */
export const settle = () => new Promise((resolve) => setImmediate(resolve))

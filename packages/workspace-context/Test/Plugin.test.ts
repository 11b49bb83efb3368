import { setImmediate } from 'node:timers/promises'
import { describe, expect, it, vi } from 'vitest'
import { estimateTokens } from '../../../plugin-kit/Source/Tokens.ts'
import { call, startHarness, type HarnessOptions } from '../../../plugin-kit/Test/Support/Index.ts'
import * as plugin from '../Source/Index.ts'
import { promptSection } from '../Source/Variable/Defaults.ts'
import { orientation } from './Support/Orientations.ts'

/** The plugin beside a stand-in graph, which holds it to the contract in Interface/Graph.ts. */
async function start(config = {}, features: HarnessOptions['features'] = ['settings']) {
  const host = await startHarness({ features })
  const world = { version: 'v1', callers: 1 }
  const graph = {
    orient: vi.fn(async ({ query }, _target) =>
      orientation({ ...world, path: query === 'other' ? 'src/other.ts' : undefined }),
    ),
    stamp: async () => world.version,
  }
  const unmountGraph = host.ctx.provide('workspaceGraph', graph as never)
  await host.mount(plugin, { enabled: true, ...config })
  await setImmediate()
  return {
    host,
    world,
    graph,
    unmountGraph,
    service: host.ctx.get('workspaceContext')!,
    ledger: () => host.ledger('context:'),
  }
}

describe('activation', () => {
  it('does nothing while disabled, and follows `enabled` live', async () => {
    const { host, service, ledger } = await start({ enabled: false })
    const offered = async () => {
      const { tools, requests } = await host.turn([])
      return [tools.includes('workspace_context'), JSON.stringify(requests[0]).includes('call workspace_context with')]
    }
    expect(service).toBeUndefined()
    expect(await offered()).toEqual([false, false])
    await host.configure('workspace-context', { enabled: true })
    await vi.waitFor(() =>
      expect(ledger()).toEqual([
        'context: disabled (enabled=false)',
        'context: activated (budget=2000/4000, lenses=3)',
      ]),
    )
    expect(await offered()).toEqual([true, true])
    await host.configure('workspace-context', { enabled: false })
    await vi.waitFor(() => expect(ledger()).toHaveLength(3))
    expect(await offered()).toEqual([false, false])
  })

  it('keeps its system-prompt section within 80 tokens', () => {
    expect(estimateTokens(promptSection.text)).toBeLessThanOrEqual(80)
  })

  it('reports the policy and refuses nothing', async () => {
    const { service } = await start({ policy: { read: 'approve' } })
    expect((await service.packet('charge')).id).toBe('Symbol:src/charge.ts:charge')
    expect(service.statistics().policy).toMatchObject({ read: 'approve', index: 'auto', write: 'approve' })
  })

  it('shows a person the packet with /orient', async () => {
    const { host, service } = await start()
    const register = vi.fn()
    host.ctx.provide('commands', { register } as never)
    await vi.waitFor(() => expect(register).toHaveBeenCalledOnce())
    const [command] = register.mock.calls[0]
    expect(command.name).toBe('orient')
    expect(await command.handler({ agent: host.agent, rawInput: ' charge' })).toEqual({
      kind: 'success',
      text: expect.stringContaining('SCOPE charge (lens code)'),
    })
    expect(service.focusOf(host.agent.session.header.id)).toBeUndefined()
  })
})

describe('the memo', () => {
  it('gives the same object and writes no second line, for the tool too', async () => {
    const { host, service, ledger } = await start()
    const request = { query: 'charge', root: host.root }
    const [first, twin] = await Promise.all([service.packet(request), service.packet(request)])
    const { results } = await host.turn([call('workspace_context', { query: 'charge' })])
    expect(twin).toBe(first)
    expect(results[0].text).toBe(first.text)
    expect(ledger().slice(1)).toEqual([`context: packet Symbol:src/charge.ts:charge (${first.tokens} tok, lens code)`])
    expect(service.statistics()).toMatchObject({ packets: 1, memoHits: 2, tokens: first.tokens })
  })

  it('is keyed by revision, workspace and config with no event at all', async () => {
    const { host, service, world } = await start()
    const first = await service.packet('charge')
    expect(await service.packet({ query: 'charge', root: '/elsewhere' })).not.toBe(first)
    world.version = 'v2'
    expect((await service.packet('charge')).text).toContain(' v v2')
    await host.configure('workspace-context', { workspaceName: 'shop' })
    expect((await service.packet('charge')).text).toMatch(/^WORKSPACE shop @ 7/)
  })

  it('is cleared by graph/invalidated on the trace bus or in Cordis, and is bounded', async () => {
    const { host, service } = await start()
    const listeners = new Map()
    host.ctx.provide('trace', {
      on: (kind, listener) => (listeners.set(kind, listener), () => listeners.delete(kind)),
    } as never)
    await vi.waitFor(() => expect(listeners.size).toBe(1))
    for (const announce of [
      listeners.get('graph/invalidated'),
      () => (host.ctx as any).emit('graph/invalidated', {}),
    ]) {
      const before = await service.packet('charge')
      announce()
      expect(await service.packet('charge')).not.toBe(before)
    }
    for (let at = 0; at < 200; at++) await service.packet(`name${at}`)
    expect(service.statistics().memoSize).toBe(128)
  })
})

it('holds a focus for each agent, and a version for each file', async () => {
  const { service, world } = await start()
  await service.packet({ query: 'charge', caller: 'a' })
  world.version = 'v2'
  expect((await service.packet({ query: 'other', caller: 'a' })).stale).toBe(false)
  expect((await service.packet({ query: 'charge', caller: 'b' })).stale).toBe(false)
  expect([service.focusOf('a')?.path, service.focusOf('b')?.path, service.focusOf('c')]).toEqual([
    'src/other.ts',
    'src/charge.ts',
    undefined,
  ])
  expect((await service.packet({ query: 'charge', caller: 'a' })).text).toMatch(/\nSTALE caller held v1, current v2$/)
  expect((await service.packet({ query: 'charge', caller: 'a' })).stale).toBe(false)
  expect((await service.packet({ query: 'charge', caller: 'a', callerVersion: 'v0' })).stale).toBe(true)
})

it('ledgers a clamp with the hard cap last', async () => {
  const { service, world, ledger } = await start()
  world.callers = 80
  const { tokens, clampedFrom } = await service.packet({ query: 'charge', budget: 200 })
  expect(ledger()[1]).toBe(`context: clamped (${clampedFrom} -> ${tokens} tok, budget 4000)`)
})

it("counts with the host's meter where there is one", async () => {
  const { text, tokens } = await (await start({}, ['tokenMeter'])).service.packet('charge')
  expect(tokens).toBe(Math.ceil(text.length / 4) + 8)
})

it("passes a lens's kinds on, and names the three for an unknown one", async () => {
  const { host, service, graph } = await start({ lensDefault: 'tests' })
  expect(service.lenses().map(({ name }) => name)).toEqual(['code', 'docs', 'tests'])
  expect((await service.packet()).lens).toBe('tests')
  expect(graph.orient.mock.calls[0][0].edgeKinds).toEqual(['tests'])
  const { results } = await host.turn([
    call('workspace_context', { lens: 'all' }),
    call('workspace_context', { budget: -1 }),
  ])
  expect(results).toEqual([
    { isError: true, text: expect.stringContaining('unknown lens "all": use code, docs, tests') },
    { isError: true, text: expect.stringContaining('budget must be a whole number') },
  ])
})

it('stays well formed when the graph fails or is missing, and recovers', async () => {
  const { service, graph, unmountGraph, ledger } = await start()
  graph.orient.mockRejectedValueOnce(new Error('disk\non fire'))
  expect((await service.packet('charge')).text).toMatch(
    /\nFOCUS \(none\)\n[^]*\nOPEN\n {2}empty because the graph could not answer: disk on fire$/,
  )
  expect(ledger()[1]).toMatch(/^context: packet \(none\) \(\d+ tok, lens code\)$/)
  expect((await service.packet('charge')).required).toHaveLength(1)
  await unmountGraph()
  expect((await service.packet('charge')).text).toContain('OPEN\n  empty because no workspaceGraph service is mounted')
})

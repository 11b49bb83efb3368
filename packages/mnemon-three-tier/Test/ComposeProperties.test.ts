import { DEFAULT_MEMORY_VIEW_BUDGET } from 'dsh-mnemon/testing'
import * as fc from 'fast-check'
import * as published from 'published-three-tier'
import { expect, test } from 'vitest'
import { DEFAULT_THREE_TIER_VIEW_STRATEGY as strategy } from '../Source/Index.ts'
import { startCore } from './Support/Core.ts'
import { documents, runtime, spaces, type Script } from './Support/Scripted.ts'

const shuffled = <T>(list: T[]) => fc.shuffledSubarray(list, { minLength: list.length })

const scripts = (maxLength: number) =>
  fc
    .array(fc.tuple(fc.constantFrom(runtime, documents, spaces), fc.constantFrom('ready', 'degraded', 'unavailable')), {
      minLength: 1,
      maxLength,
      size: 'max',
    })
    .map((picks) => picks.map(([kind, availability], n) => kind({ key: `s${n}`, availability })))

const characters = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 10_000_000 }))

function factsOf({ key, typeId, role, availability, routes, actions }: Script): any {
  const declared = (entries) => Object.entries(entries).map(([id, capability]) => ({ id, capability }))
  return {
    sourceInstanceKey: `source:${key}`,
    sourceTypeId: typeId,
    role,
    availability,
    revision: 'r',
    capabilities: ['project'],
    routeIds: Object.keys(routes),
    actionIds: Object.keys(actions),
    routes: declared(routes),
    actions: declared(actions),
  }
}

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen)
  return value
}

const world = scripts(5).chain((list) => {
  const sources = list.map(factsOf)
  const slots = fc.record(
    {
      selection: fc.record({ sourceKeys: fc.shuffledSubarray(sources.map((source) => source.sourceInstanceKey)) }),
      projection: fc.record({ maxProjectionCharacters: characters }),
      capture: fc.constant({ instruction: 'Keep it.', actionIds: ['remember', 'create'] }),
    },
    { requiredKeys: [] },
  )
  return fc.record({
    sources: fc.constant(sources),
    request: characters.map((maxProjectionCharacters): any => ({
      budget: { ...DEFAULT_MEMORY_VIEW_BUDGET, maxProjectionCharacters },
    })),
    contributions: slots.map((values): any[] => Object.entries(values).map(([slot, value]) => ({ slot, value }))),
  })
})

function attempt<T>(compose: () => T): T | string {
  try {
    return compose()
  } catch (error) {
    return (error as Error).message
  }
}

test('compose changes no input, and gives the same bytes for any order, revision and hints', () => {
  const reordered = world.chain((given) =>
    fc.tuple(fc.constant(given), shuffled(given.sources), shuffled(given.contributions)),
  )
  fc.assert(
    fc.property(reordered, ([given, sources, contributions]) => {
      frozen(given)
      const first = attempt(() => strategy.compose(given.request, given.sources, given.contributions))
      if (typeof first === 'string') expect(first).toContain('ambiguous')
      const later = frozen(sources.map((source) => ({ ...source, revision: 'later', hints: { activeCount: 9 } })))
      expect(JSON.stringify(attempt(() => strategy.compose(given.request, later, contributions)))).toBe(
        JSON.stringify(first),
      )
    }),
    { seed: 5, numRuns: 400 },
  )
})

test('compose selects and shares exactly as the published strategy does', () => {
  fc.assert(
    fc.property(world, ({ request, sources, contributions }) => {
      const [ours, theirs] = [strategy, published.DEFAULT_THREE_TIER_VIEW_STRATEGY].map(({ compose }) => {
        const spec = attempt(() => compose(request, sources, contributions))
        return typeof spec === 'string' ? 'refused' : spec.sources
      })
      expect(ours).toEqual(theirs)
    }),
    { seed: 5, numRuns: 400 },
  )
})

test('Core accepts the View for any number of Sources and any budget, in any mount order', async () => {
  const limit = fc.integer({ min: 1, max: 40 })
  const budgets = fc.record({ maxProjectionCharacters: characters, maxRoutes: limit, maxActions: limit })
  const orders = scripts(32).chain((list) => fc.tuple(fc.constant(list), shuffled(list)))
  await fc.assert(
    fc.asyncProperty(orders, budgets, async (mountOrders, budget) => {
      const views: unknown[] = []
      for (const sources of mountOrders) {
        const core = await startCore({ sources, extensions: { scoped: {}, autoCapture: {} } })
        const { view, shares, routes, actions } = await core.begin(budget)
        const projected = view.projection.reduce((sum, { provenance }) => sum + Number(provenance), 0)
        expect(projected).toBeLessThanOrEqual(budget.maxProjectionCharacters)
        views.push([shares, routes, actions, view.guidance])
        await core.runner.dispose()
      }
      expect(views[1]).toEqual(views[0])
    }),
    { seed: 5, numRuns: 12 },
  )
})

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_THREE_TIER_VIEW_STRATEGY as strategy } from '../Source/Index.ts'
import { contents, ids, settle, startCore } from './Support/Core.ts'
import { documents, memories, runtime, spaces, type Answer, type Reply } from './Support/Scripted.ts'

const ROUTES = ['near/recall', 'far/recall', 'near/related', 'far/related', 'documents/search']

const request = fc.record({
  route: fc.constantFrom(...ROUTES),
  query: fc.constantFrom('a', 'A?', 'b', 'c'),
  mode: fc.constantFrom('smart', 'keyword'),
  limit: fc.integer({ min: -1, max: 8 }),
})
const reply = fc.record({
  fate: fc.constantFrom('answer', 'answer', 'answer', 'throw', 'outage'),
  stem: fc.constantFrom('m', 'm', 'n'),
  count: fc.nat(8),
  length: fc.constantFrom(0, 700, 1199, 1900),
})
/** Calls start, reads end in any order and in any way, callers abort, and extensions come and go. */
const steps = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: fc.record({ start: request }) },
    { weight: 4, arbitrary: fc.record({ finish: fc.nat(), reply }) },
    { weight: 1, arbitrary: fc.record({ abort: fc.nat() }) },
    { weight: 1, arbitrary: fc.record({ toggle: fc.constantFrom('lightContext', 'autoCapture') }) },
  ),
  { minLength: 10, maxLength: 40 },
)

const inputOf = ({ route, query, mode, limit }) => (route.endsWith('related') ? { id: 'm-0' } : { query, mode, limit })

function sourcesWith(answer: Answer) {
  const shared = { answer, maxCalls: 100 }
  return [runtime(), documents(shared), spaces({ key: 'near', ...shared }), spaces({ key: 'far', ...shared })]
}

/** Plays the steps in real Core, then lets every read finish. */
async function play(script: any[]) {
  const pending: { signal?: AbortSignal; resolve(reply: Reply): void; reject(error: Error): void }[] = []
  const core = await startCore({
    extensions: { scoped: {} },
    sources: sourcesWith(
      (_input, { signal }) => new Promise((resolve, reject) => pending.push({ signal, resolve, reject })),
    ),
  })
  const turn = await core.begin()
  const calls: { route: string; caller: AbortController; response?: any; error?: any; done?: true }[] = []
  const crashed = new Set<AbortSignal | undefined>()

  for (const step of script) {
    if (step.start) {
      const call: (typeof calls)[number] = { route: step.start.route, caller: new AbortController() }
      calls.push(call)
      turn.call(call.route, inputOf(step.start), call.caller.signal).then(
        (response) => Object.assign(call, { response, done: true }),
        (error) => Object.assign(call, { error, done: true }),
      )
    } else if (step.reply && pending.length > 0) {
      const [read] = pending.splice(step.finish % pending.length, 1)
      const { fate, stem, count, length } = step.reply
      if (fate === 'throw') {
        crashed.add(read.signal)
        read.reject(new Error('crashed'))
      } else read.resolve(fate === 'outage' ? { unavailable: 'offline' } : memories(stem, count, length))
    } else if (step.toggle) {
      const disable = core.disable[step.toggle]
      delete core.disable[step.toggle]
      if (disable) await disable()
      else core.disable[step.toggle] = await core.enable(step.toggle)
    } else if ('abort' in step && calls.length > 0)
      calls[step.abort % calls.length].caller.abort(new Error('cancelled'))
    await settle()
    expect(calls.filter(({ caller, done }) => caller.signal.aborted && !done)).toEqual([])
  }
  while (pending.length > 0) {
    pending.shift()!.resolve(memories('z', 8, 900))
    await settle()
  }

  /** The distinct reads whose results reached the model; a replay keeps the evidence id of its read. */
  function charged(route: string) {
    const responses = calls.filter((call) => call.route.endsWith(route)).flatMap(({ response }) => response ?? [])
    const served = responses.filter(({ output }) => !output.notRun && !output.unavailable)
    return [...Map.groupBy(served, ({ id }) => id).values()].map(([first]) => first)
  }
  return { core, turn, calls, crashed, charged, pending }
}

test('no interleaving exceeds a quota, shows a memory twice, or fails an innocent caller', async () => {
  const exhausted = { recall: 0, related: 0, search: 0 }
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const { core, calls, crashed, charged } = await play(script)
      for (const [route, reads, results, characters] of [
        ['recall', 2, 6, 4800],
        ['related', 1, 4, 4000],
        ['search', 1, 4, 6000],
      ] as const) {
        const shown = charged(route).flatMap(contents)
        expect(charged(route).length).toBeLessThanOrEqual(reads)
        expect(shown.length).toBeLessThanOrEqual(results)
        expect(shown.join('').length).toBeLessThanOrEqual(characters)
        if (charged(route).length === reads) exhausted[route] += 1
      }
      const remembered = [...charged('recall'), ...charged('related')].flatMap(contents)
      expect(new Set(remembered).size).toBe(remembered.length)
      for (const { caller, error, done } of calls) {
        expect(done).toBe(true)
        if (error) expect(error.message === 'crashed' ? crashed.has(caller.signal) : caller.signal.aborted).toBe(true)
      }
      await core.runner.dispose()
    }),
    { seed: 5, numRuns: 200 },
  )
  // The runs must have pressed against each quota, or the bounds above show nothing.
  for (const runs of Object.values(exhausted)) expect(runs).toBeGreaterThan(10)
})

test('a running turn keeps its View, and the quota that failures and aborts did not spend', async () => {
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const { core, turn, charged, pending } = await play(script)
      await core.disable.scoped()
      await expect(core.begin()).rejects.toThrow('ambiguous')
      expect([turn.view.strategyExtensions!.length, turn.shares[0]]).toEqual([1, 'runtime eager 58983'])

      const probes = [
        ['far/recall', 2 - charged('recall').length],
        ['documents/search', 1 - charged('search').length],
      ] as const
      for (const [route, unspent] of probes) {
        const before = core.reads.length
        for (const query of ['x', 'y', 'z']) {
          const response = turn.call(route, { query })
          await settle()
          pending.shift()?.resolve([])
          expect((await response).viewId).toBe(turn.view.id)
        }
        expect(core.reads.length - before).toBe(unspent)
      }
      await core.runner.dispose()
    }),
    { seed: 5, numRuns: 80 },
  )
})

test('turns that inherit one View answer, interleaved, exactly as each would alone', async () => {
  const { view } = await (await startCore({ sources: sourcesWith(() => []), extensions: { scoped: {} } })).begin()
  const call = fc.record({ child: fc.nat(2), request, reply, aborted: fc.constantFrom(false, false, false, true) })

  // Core gives each child its own createTurn over the inherited View, which the test runner cannot do by itself.
  function run(calls: any[], wait: () => Promise<unknown>) {
    const children = [0, 1, 2].map(() => strategy.createTurn!(view))
    return calls.map(({ child, request, reply, aborted }) => {
      const route = view.routes.find(({ id }) => id === `source:${request.route}`)!
      const envelope = { id: 'e', viewId: view.id, routeId: route.id, sourceInstanceKey: route.sourceInstanceKey }
      const read = async () => {
        await wait()
        if (reply.fate !== 'answer') throw new Error('crashed')
        return { ...envelope, observedAt: '', truncated: false, items: memories(reply.stem, reply.count) }
      }
      const signal = aborted ? AbortSignal.abort(new Error('cancelled')) : undefined
      return children[child]
        .query({ route, input: inputOf(request) as any, signal }, read)
        .then(ids, (error) => error.message)
    })
  }

  await fc.assert(
    fc.asyncProperty(fc.array(call, { minLength: 8, maxLength: 30 }), fc.scheduler(), async (calls, scheduler) => {
      const together = await scheduler.waitFor(Promise.all(run(calls, () => scheduler.schedule(Promise.resolve()))))
      for (const child of [0, 1, 2]) {
        const alone = await Promise.all(
          run(
            calls.filter((call) => call.child === child),
            async () => {},
          ),
        )
        expect(together.filter((_, index) => calls[index].child === child)).toEqual(alone)
      }
    }),
    { seed: 5, numRuns: 100 },
  )
})

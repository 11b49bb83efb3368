import { expect } from 'vitest'
import { contents, ids, settle, startTurn, type Strategy } from './Support/Core.ts'
import { outcome, testFix } from './Support/Fix.ts'
import { startRealCore } from './Support/Real.ts'
import { document, documents, memories, memory, spaces, type Answer } from './Support/Scripted.ts'

const turnWith = (strategy: Strategy, answer: Answer) =>
  startTurn({ strategy, sources: [documents({ answer }), spaces({ answer })] })
const echo: Answer = ({ query }) => memories(query ?? 'near', 1)
const found = { output: { results: [expect.anything()] } }

testFix('C# after C++ finds the C# memory, in real Sources', async (strategy) => {
  const core = await startRealCore(['Engine in C++', 'Launcher in C#'], { strategy })
  const turn = await core.begin()
  await turn.recall('C++')
  expect(contents(await turn.recall('C#'))).toEqual(['Launcher in C#'])
})

for (const [first, second] of [
  ['दिल', 'दाल'],
  ['ป่า', 'ป้า'],
  ['mood 😀', 'mood 😢'],
  ['save', 'save!'],
  ['int field', 'int? field'],
]) {
  testFix(`${first} and ${second} are different queries`, async (strategy) => {
    const turn = await turnWith(strategy, echo)
    await turn.recall(first)
    expect(ids(await turn.recall(second))).toEqual([`${second}-0`])
  })
}

for (const [kind, first, second] of [
  ['width', 'API', 'ＡＰＩ'],
  ['normalisation', 'café menu', 'café menu'.normalize('NFD')],
  ['a space between CJK characters', '部署计划', '部署 计划'],
]) {
  testFix(`queries that differ by ${kind} share a read`, async (strategy) => {
    const turn = await turnWith(strategy, echo)
    await turn.recall(first)
    await turn.recall(second)
    expect(turn.reads).toHaveLength(1)
  })
}

testFix('a refused Documents query keeps the slot, in real Sources', async (strategy) => {
  const turn = await (await startRealCore([], { strategy })).begin()
  await expect(turn.search('q'.repeat(2001))).rejects.toThrow('too long')
  expect(contents(await turn.search('replica'))).toEqual(['Promote the replica first.'])
})

testFix('an identical Documents query replays', async (strategy) => {
  const turn = await turnWith(strategy, () => [document('runbook')])
  const first = await turn.search('failover')
  expect(await turn.search('Failover?')).toEqual(first)
})

for (const route of ['recall', 'search']) {
  testFix(`a failing ${route} does not touch a parallel one`, async (strategy) => {
    const turn = await turnWith(strategy, async (input, context) => {
      await settle()
      if (input.query === 'bad') throw new Error('provider crashed')
      return echo(input, context)
    })
    const outcomes = await Promise.all(['bad', 'good'].map((query) => outcome(turn.call(route, { query }))))
    expect(outcomes).toMatchObject([{ thrown: 'provider crashed' }, found])
  })
}

for (const route of ['recall', 'search', 'related']) {
  const input = route === 'related' ? { id: 'seed-0' } : { query: 'q' }
  /** Every read after the seed is answered by `answer`, which is told how many came before it. */
  async function seeded(strategy: Strategy, answer: (before: number, signal?: AbortSignal) => ReturnType<Answer>) {
    let count = 0
    const turn = await turnWith(strategy, ({ query }, { signal }) =>
      query === 'seed' ? memories('seed', 1) : answer(count++, signal),
    )
    await turn.recall('seed')
    return turn
  }

  testFix(`aborting a ${route} does not fail its twin`, async (strategy) => {
    const turn = await seeded(strategy, async (_before, signal) => {
      await settle()
      await settle()
      signal?.throwIfAborted()
      return [memory('answer')]
    })
    const caller = new AbortController()
    const calls = [outcome(turn.call(route, input, caller.signal)), outcome(turn.call(route, input))]
    await settle()
    caller.abort(new Error('cancelled'))
    expect(await Promise.all(calls)).toMatchObject([{ thrown: 'cancelled' }, found])
  })

  testFix(
    `an aborted ${route} returns at once and costs nothing, though its Source ignores the signal`,
    async (strategy) => {
      const stuck = Promise.withResolvers<never[]>()
      const turn = await seeded(strategy, (before) => (before === 0 ? stuck.promise : [memory('answer')]))
      const caller = new AbortController()
      const reading = outcome(turn.call(route, input, caller.signal))
      await settle()
      caller.abort(new Error('cancelled'))
      const early = await Promise.race([reading, settle()])
      stuck.resolve([])
      expect(early).toEqual({ thrown: 'cancelled' })
      expect(await turn.call(route, input)).toMatchObject(found)
    },
  )

  for (const unavailable of ['offline', 'Home: no results\nWork: unavailable: no results from upstream']) {
    testFix(
      `the outage ${JSON.stringify(unavailable)} of a ${route} is neither cached nor charged`,
      async (strategy) => {
        const turn = await seeded(strategy, (before) => (before < 2 ? { unavailable } : [memory('answer')]))
        expect((await turn.call(route, input)).output.unavailable).toBe(unavailable)
        await turn.call(route, input)
        expect(await turn.call(route, input)).toMatchObject(found)
      },
    )
  }
}

testFix('an aborted waiter stops waiting', async (strategy) => {
  const slow = Promise.withResolvers<never[]>()
  const turn = await turnWith(strategy, () => slow.promise)
  const caller = new AbortController()
  const [reading, waiting] = [turn.recall('a'), outcome(turn.recall('b', {}, caller.signal))]
  await settle()
  caller.abort(new Error('cancelled'))
  const early = await Promise.race([waiting, settle()])
  slow.resolve([])
  await reading
  expect(early).toEqual({ thrown: 'cancelled' })
  expect(turn.reads).toHaveLength(1)
})

testFix('a third Recall says that it answers an earlier request', async (strategy) => {
  const turn = await turnWith(strategy, echo)
  const flags: unknown[] = []
  for (const query of ['a', 'b', 'c', 'a']) flags.push((await turn.recall(query)).output.answersEarlierRequest)
  expect(flags).toEqual([undefined, undefined, true, undefined])
})

testFix('so does a Recall in another mode or with another limit, which spends no read', async (strategy) => {
  const turn = await turnWith(strategy, echo)
  await turn.recall('a')
  for (const change of [{ mode: 'keyword' }, { limit: 2 }]) {
    expect((await turn.recall('a', change)).output).toMatchObject({ mode: 'smart', answersEarlierRequest: true })
  }
  expect(turn.reads).toHaveLength(1)
})

testFix('so does Related on another id, depth or edge', async (strategy) => {
  const turn = await turnWith(strategy, ({ query }) => memories(query ?? 'near', 2))
  await turn.recall('a')
  await turn.related('a-0')
  for (const input of [{ id: 'a-1' }, { id: 'a-0', depth: 4 }, { id: 'a-0', edge: 'causal' }]) {
    expect((await turn.call('related', input)).output).toMatchObject({
      query: 'related:a-0',
      answersEarlierRequest: true,
    })
  }
})

testFix('a changed mode after an empty result uses the second read', async (strategy) => {
  const turn = await turnWith(strategy, ({ mode }) => (mode === 'keyword' ? [memory('exact')] : []))
  await turn.recall('E1234')
  expect(ids(await turn.recall('E1234', { mode: 'keyword' }))).toEqual(['exact'])
  await turn.recall('E1234', { mode: 'basic' })
  expect(turn.reads).toHaveLength(2)
})

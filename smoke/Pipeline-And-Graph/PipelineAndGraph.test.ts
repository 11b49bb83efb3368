import { expect, it } from 'vitest'
import { chargeComponent, grep, read, startSuggesting } from '../../packages/graph-suggester/Test/Support/Suggesting.ts'
import { createNotice } from '../../plugin-kit/Source/Notice.ts'

const notice = [
  '[graph-suggester] intent=Neighborhood confidence=0.95',
  '- src/charge.ts:2 - defines charge',
  '- src/charge.ts:1 - doc block of charge',
  '- src/checkout.ts:2 - calls charge',
  '- test/charge.test.ts:3 - test calls charge',
].join('\n')

const outcomes = (host) => host.ledger('graph-suggester:').slice(1)

it('prepends one notice, and keeps the content and the contexts of other listeners', async () => {
  const host = await startSuggesting()
  const content = [{ type: 'text' as const, text: 'shortened' }]
  const other = (text) => createNotice(host.agent, 'other', text, text)
  let seenAhead
  host.ctx.on('tools/post-execute', async () => ({ kind: 'accept', content, additionalContexts: [other('behind')] }))
  host.ctx.on(
    'tools/post-execute',
    async (_exec, _result, next) => {
      seenAhead = await next()
      return { ...seenAhead, additionalContexts: [other('ahead'), ...seenAhead.additionalContexts] }
    },
    { prepend: true },
  )

  const { results, notices } = await host.turn([read('src/charge.ts')])
  expect(results).toEqual([{ text: 'shortened', isError: false }])
  expect(notices).toEqual(['ahead', notice, 'behind'])
  expect(seenAhead.additionalContexts[0].source).toEqual({
    kind: 'plugin',
    plugin: 'graph-suggester',
    form: 'notice',
    summary: 'Neighborhood of src/charge.ts',
  })
  expect(outcomes(host)).toEqual(['graph-suggester: suggest Neighborhood 0.95 4 candidates call read'])
})

it.each([
  [
    'an empty component',
    [],
    read('src/charge.ts'),
    [
      '[graph-suggester] intent=Neighborhood confidence=0.75\n- test/charge.test.ts:1 - companion of charge.ts, found by name',
    ],
    'suggest Neighborhood 0.75 1 candidates call read',
  ],
  ['an empty component and no namesake', [], read('src/a.ts'), [], 'abstained no-companions Neighborhood 0.65'],
  [
    'the anchor alone',
    chargeComponent.slice(0, 2),
    read('src/charge.ts'),
    [],
    'abstained no-companions Neighborhood 0.80',
  ],
  [
    'two definitions',
    [chargeComponent[0], { ...chargeComponent[0], path: 'src/a.ts' }],
    grep('charge'),
    [],
    'abstained ambiguous Neighborhood 0.55',
  ],
])('when the graph answers with %s', async (_title, answer, step, notices, outcome) => {
  const host = await startSuggesting()
  host.graph.neighborhood.mockReturnValue(answer)
  expect((await host.turn([step])).notices).toEqual(notices)
  expect(outcomes(host)).toEqual([`graph-suggester: ${outcome}`])
})

it.each([true, false])('never guesses without a graph, and says so once (absent: %s)', async (withoutGraph) => {
  const host = await startSuggesting({}, { withoutGraph })
  host.graph.neighborhood.mockImplementation(() => {
    throw new Error('down')
  })
  const { results, notices } = await host.turn([read('src/charge.ts'), grep('charge')])
  expect([results.map((result) => result.isError), notices]).toEqual([[false, false], []])
  expect(outcomes(host)).toEqual(['graph-suggester: graph unavailable'])
})

it("cools down, stops at three notices, and counts anew only after a user's message", async () => {
  const host = await startSuggesting()
  await host.turn([...'aabcd'].map((name) => read(`src/${name}.ts`)))
  await host.turn([read('src/d.ts')])
  const suggested = 'graph-suggester: suggest Neighborhood 0.80 1 candidates call read'
  expect(outcomes(host)).toEqual([
    suggested,
    'graph-suggester: suppressed cooldown Neighborhood',
    suggested,
    suggested,
    'graph-suggester: suppressed cap Neighborhood',
    suggested,
  ])
})

import * as published from 'published-three-tier'
import { expect, test } from 'vitest'
import { contents, ids, type Setup } from './Support/Core.ts'
import { startRealCore } from './Support/Real.ts'

const FACTS = ['Billing is owned by Kim', 'Kim carries the pager', 'Releases leave on Thursday']

async function session(setup: Setup) {
  const turn = await (await startRealCore(FACTS, setup)).begin()
  const recalled = await turn.recall('Billing owned')
  const responses = [recalled, await turn.related(ids(recalled)[0]), await turn.search('replica')]
  return {
    offers: [turn.routes, turn.actions],
    contents: responses.map((response) => contents(response).toSorted()),
    fields: responses.map(({ output }) => [Object.keys(output).sort(), Object.keys(output.results[0]).sort()]),
    catalog: Object.keys((await turn.call('inspect', { section: 'directory' })).output),
  }
}

test('Recall, Related, Documents and inspect answer as they do under the published strategy', async () => {
  const ours = await session({})
  expect(ours.contents[0]).toEqual(['Billing is owned by Kim'])
  expect(ours.contents[1]).toContain('Kim carries the pager')
  expect(ours.contents[2]).toEqual(['Promote the replica first.'])
  expect(ours).toEqual(await session({ strategy: published }))
})

test('a Documents miss brings suggestions', async () => {
  const { output } = await (await (await startRealCore([])).begin()).search('zeppelin')
  expect(output).toMatchObject({ results: [], suggestions: [{ title: 'Failover' }] })
})

test.each([{}, { scoped: {}, lightContext: {}, autoCapture: {} }])(
  'writes to all three tiers change the projection, and not one byte of guidance (%#)',
  async (extensions) => {
    const core = await startRealCore([], { extensions })
    const before = await core.begin()
    const write = { action: 'add', target: 'user', content: 'Prefers tabs' }
    await expect(before.act('source:runtime/mutate', write, () => false)).rejects.toThrow('not currently authorized')
    await before.act('source:runtime/mutate', write, () => true)
    await core.manage('spaces', 'remember', { content: 'A new fact' })
    await core.manage('documents', 'mutate', { action: 'create', title: 'Second', content: 'More.' })

    const after = await core.begin()
    expect([before, after].map(({ view }) => view.projection[0].text.includes('Prefers tabs'))).toEqual([false, true])
    expect(JSON.stringify(after.view.guidance)).toBe(JSON.stringify(before.view.guidance))
  },
)

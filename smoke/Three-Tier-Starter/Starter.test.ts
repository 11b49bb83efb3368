import { expect, it } from 'vitest'
import { call, said, startDsh } from '../Support/Index.ts'
import {
  addStarter,
  extensionRow,
  overrideStrategy,
  recalled,
  restoreStrategy,
  seedMemory,
  servedByOurs,
} from '../Support/Mnemon.ts'

const recall = (query: string) => call('mnemon_recall', { query })
const search = (query: string) => call('mnemon_document_search', { query })

async function startStarter() {
  const dsh = await startDsh()
  await addStarter(dsh)
  await seedMemory(dsh, {
    facts: ['Engine in C++', 'Launcher in C#', 'Releases leave on Thursday'],
    documents: { Failover: 'Promote the replica first.' },
  })
  return dsh
}

it('takes over from the published strategy, beside the three published extensions, and hands back', async () => {
  const dsh = await startStarter()
  dsh.patch(
    extensionRow('scoped'),
    extensionRow('light-context'),
    extensionRow('auto-capture', { instruction: 'Note each decision.' }),
  )
  const steps = [recall('C++'), recall('C#'), recall('Releases'), search('replica'), search('Replica?')]

  await overrideStrategy(dsh)
  const { requests, results } = await dsh.headless(steps)
  expect(servedByOurs(requests[0]!)).toBe(true)
  expect(results.map(recalled)).toEqual([
    ['Engine in C++'],
    ['Launcher in C#'],
    ['Launcher in C#'],
    ['Promote the replica first.'],
    ['Promote the replica first.'],
  ])
  expect(JSON.parse(results[2]!)).toMatchObject({ query: 'C#', answersEarlierRequest: true })

  const system = said(requests[0]!, 'system').join('\n')
  expect(system).toContain('Reach any Source by its exact offered id')
  expect(system).toContain('The snapshot is size-limited')
  expect(system).toContain(
    'Note each decision.\nRecord in one of: source:include:mnemon-source-memory-spaces (remember).',
  )

  await restoreStrategy(dsh)
  const published = await dsh.headless(steps)
  expect(servedByOurs(published.requests[0]!)).toBe(false)
  expect(recalled(published.results[1]!)).toEqual(['Engine in C++'])
})

it('shares one quota between named tools and View routes, gives a child its own, and keeps its prompt', async () => {
  const dsh = await startStarter()
  await overrideStrategy(dsh)
  const routeId = 'source:include:mnemon-source-memory-spaces/recall'
  const { requests, results } = await dsh.headless(
    [
      recall('C++'),
      call('mnemon_view_route', { routeId, input: { query: 'C#' } }),
      recall('Releases'),
      call('subagent', { description: 'Ask memory', prompt: 'Find the release day.', run_in_background: false }),
      call('mnemon_runtime_memory', { action: 'add', target: 'user', content: 'Prefers tabs' }),
    ],
    {
      others: {
        'Find the release day.': [recall('Releases'), (request) => recalled(said(request, 'tool')[0]!).join()],
      },
    },
  )
  expect(results.slice(0, 3).map(recalled)).toEqual([['Engine in C++'], ['Launcher in C#'], ['Launcher in C#']])
  expect(results[3]).toContain('Releases leave on Thursday')

  // The next session also mounts the strategy as an independent profile would: its own Entry, selected by name.
  dsh.patch(
    { id: 'mnemon-strategy-default-three-tier', disabled: true },
    { insert: [{ id: 'three-tier', name: 'dsh-mnemon-strategy-default-three-tier' }] },
    { id: 'mnemon', config: { memoryTopology: { strategyId: 'default-three-tier' } } },
  )
  const next = await dsh.headless([recall('Releases')])
  expect(recalled(next.results[0]!)).toEqual(['Releases leave on Thursday'])
  expect(said(next.requests[0]!, 'user').join('\n')).toContain('Prefers tabs')
  expect(said(next.requests[0]!, 'system')).toEqual(said(requests[0]!, 'system'))
})

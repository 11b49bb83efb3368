import { join } from 'node:path'
import { expect, it } from 'vitest'
import { said, startDsh } from '../Support/Index.ts'
import { addStarter, extensionRow, overrideStrategy, seedMemory } from '../Support/Mnemon.ts'

it('serves a third-party extension, and refuses a second owner of its slot', async () => {
  const dsh = await startDsh()
  await addStarter(dsh)
  await overrideStrategy(dsh)
  await dsh.add(`file:${join(import.meta.dirname, 'Fixture', 'team-capture')}`)
  await seedMemory(dsh, { facts: ['Kim owns billing'] })
  const teamCapture = { insert: [{ id: 'team-capture', name: 'dsh-mnemon-strategy-team-capture' }] }

  dsh.patch(teamCapture)
  const { requests } = await dsh.headless([])
  expect(said(requests[0]!, 'system').join('\n')).toContain(
    'Record who owns each service.\nRecord in one of: source:include:mnemon-source-memory-spaces (remember).',
  )

  dsh.patch(teamCapture, extensionRow('auto-capture'))
  await expect(dsh.headless([])).rejects.toThrow('slot conflict: default-three-tier/capture')
})

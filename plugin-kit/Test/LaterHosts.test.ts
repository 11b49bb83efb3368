import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import * as suggester from '../../packages/graph-suggester/Source/Index.ts'
import * as longSource from '../../packages/long-source/Source/Index.ts'
import { startHarness } from './Support/Index.ts'

it('passes on the fields that a later host adds to a pre-step decision', async () => {
  const host = await startHarness({ features: ['subagents', 'tokenMeter'] })
  for (const plugin of [suggester, longSource]) await host.mount(plugin, { enabled: true })
  let seen
  host.ctx.on('agent/pre-step', async (_step, next) => ({ ...(await next()), later: 1 }))
  host.ctx.on('agent/pre-step', async (_step, next) => (seen = await next()), { prepend: true })
  await host.turn(['done'])
  expect(seen).toMatchObject({ kind: 'enter', later: 1 })
})

it('ships no use of a name that later hosts change, and no notice source of its own making', () => {
  const repo = join(import.meta.dirname, '../..')
  const sources = globSync('{packages/*,plugin-kit}/Source/**/*.ts', { cwd: repo })
  const changed = /\bCallId\(|DSH_TOOLS_MODE|\bmode\b.{0,8}'code'|kind: 'plugin'/
  const users = sources.filter((file) => changed.test(readFileSync(join(repo, file), 'utf8')))
  expect(users).toEqual([join('plugin-kit', 'Source', 'Notice.ts')])
})

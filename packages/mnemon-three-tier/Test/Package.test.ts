import { globSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { defineMemoryStrategy, installMemory } from 'dsh-mnemon/extension-sdk'
import { MemoryCompositionRunner } from 'dsh-mnemon/testing'
import * as published from 'published-three-tier'
import * as publishedSdk from 'published-three-tier/extension-sdk'
import { satisfies } from 'semver'
import { expect, onTestFinished, test } from 'vitest'
import * as sdk from '../Source/ExtensionSdk.ts'
import * as ours from '../Source/Index.ts'
import { runtime, scriptedPlugin } from './Support/Scripted.ts'

const require = createRequire(import.meta.url)
const manifest = require('../package.json')

test.each(['scoped', 'light-context', 'auto-capture'])('the version is in the peer range of %s', (extension) => {
  const range = require(`dsh-mnemon-strategy-${extension}/package.json`).peerDependencies[manifest.name]
  expect(satisfies(manifest.version, range)).toBe(true)
})

test('no pending changeset would move the version out of that range', () => {
  const bumps = globSync(join(import.meta.dirname, '../../../.changeset/*.md'))
    .flatMap((file) => readFileSync(file, 'utf8').split('\n'))
    .filter((line) => line.includes(manifest.name) && /:\s*['"]?(minor|major)/.test(line))
  expect(bumps).toEqual([])
})

test('installing activates nothing and runs nothing', () => {
  expect(manifest.dsh).toBeUndefined()
  expect(manifest.files).toEqual(['Target'])
  expect(Object.keys(manifest.scripts).filter((name) => /install$|^prepare$/.test(name))).toEqual([])
})

test('exports, descriptor and manifest are those of the package that it replaces', () => {
  expect(ours.DEFAULT_THREE_TIER_VIEW_STRATEGY).not.toBe(published.DEFAULT_THREE_TIER_VIEW_STRATEGY)
  expect(Object.keys(ours).sort()).toEqual(Object.keys(published).sort())
  expect(Object.keys(sdk).sort()).toEqual(Object.keys(publishedSdk).sort())
  expect([ours.name, ours.inject]).toEqual([manifest.name, published.inject])

  const { label: _label, description: _description, ...graph } = published.memoryPlugin
  expect(ours.memoryPlugin).toMatchObject(graph)
  expect(ours.DEFAULT_THREE_TIER_VIEW_STRATEGY.manifest).toEqual({
    ...published.DEFAULT_THREE_TIER_VIEW_STRATEGY.manifest,
    workflows: ['idle-review', 'runtime-capacity'],
  })
  expect(ours.memoryStrategyConfiguration).toMatchObject({ kind: 'strategy', typeId: 'default-three-tier', fields: [] })
  expect(ours.memoryStrategyConfiguration.create({}).strategies).toEqual([ours.DEFAULT_THREE_TIER_VIEW_STRATEGY])
})

test('only a runtime write under this strategy gets capacity maintenance', () => {
  expect(sdk.threeTierActionWorkflow('default-three-tier', 'runtime', 'mutate')).toBe('runtime-capacity')
  expect(sdk.threeTierActionWorkflow('other', 'runtime', 'mutate')).toBeUndefined()
  expect(sdk.threeTierActionWorkflow('default-three-tier', 'documents', 'mutate')).toBeUndefined()
  expect(sdk.threeTierActionWorkflow('default-three-tier', 'runtime', 'manage')).toBeUndefined()
})

test.each(['default-three-tier', 'rival'])(
  '%s serves when it is selected, whichever mounts first',
  async (selected) => {
    const rival = defineMemoryStrategy({
      manifest: { ...ours.DEFAULT_THREE_TIER_VIEW_STRATEGY.manifest, typeId: 'rival', packageName: 'rival' },
      compose: () => ({ strategyTypeId: 'rival', sources: [], explanation: 'Offers nothing.' }),
    })
    const plugins = [{ ...ours }, { inject: ours.inject, apply: (ctx) => installMemory(ctx, { strategies: [rival] }) }]
    for (const order of [plugins, plugins.toReversed()]) {
      const runner = new MemoryCompositionRunner({ strategyTypeId: selected })
      onTestFinished(() => runner.dispose())
      for (const [n, plugin] of order.entries()) await runner.mount(plugin, { instanceId: `strategy${n}` })
      await runner.mount(scriptedPlugin(runtime(), []), { instanceId: 'runtime' })
      const { view } = await runner.beginTurn()
      expect([view.strategyTypeId, 'guidance' in view]).toEqual([selected, selected !== 'rival'])
    }
  },
)

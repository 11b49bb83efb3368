import type { Context } from '@deepseek-ai/cordis'
import {
  defineMemoryPlugin,
  defineMemoryStrategy,
  defineMemoryStrategyConfiguration,
  installMemory,
  type MemoryInstallContribution,
  type MemoryPluginDescriptor,
  type MemoryStrategyConfiguration,
  type MemoryStrategyDefinition,
} from 'dsh-mnemon/extension-sdk'
import { compose } from './Compose/Compose.ts'
import { SLOTS } from './Extension/Slots.ts'
import { createTurn } from './Turn/Turn.ts'
import { PACKAGE_NAME, ROLES, TYPE_ID } from './Variable/Identity.ts'
import { VIEW_LIMIT } from './Variable/Limits.ts'

export const name: string = PACKAGE_NAME
export const inject: string[] = ['mnemonMemory']

const label = { en: 'Three-tier memory', 'zh-CN': '三层记忆' }
const description = {
  en: 'Keeps runtime memory in context, and reads Documents and Memory Spaces on demand within per-turn quotas.',
  'zh-CN': '运行时记忆常驻上下文；文档与记忆空间按需读取，每轮设有配额。',
}

export const memoryPlugin: MemoryPluginDescriptor = defineMemoryPlugin({
  apiVersion: 'dsh-mnemon/plugin/v1',
  packageName: PACKAGE_NAME,
  label,
  description,
  roles: ['strategy'],
  provides: [{ id: 'strategy' }, { id: `strategy.${TYPE_ID}` }],
  requires: ['source'],
})

// Hosts after 0.5.31 read this field; the manifest type of 0.5.13 does not name it.
const hostWorkflows = { workflows: ['idle-review', 'runtime-capacity'] }

export const DEFAULT_THREE_TIER_VIEW_STRATEGY: MemoryStrategyDefinition = defineMemoryStrategy({
  manifest: {
    apiVersion: 'dsh-mnemon/v1',
    kind: 'strategy',
    typeId: TYPE_ID,
    packageName: PACKAGE_NAME,
    deterministic: true,
    supportedSourceRoles: [...ROLES],
    maxSources: VIEW_LIMIT,
    maxRoutes: VIEW_LIMIT,
    maxActions: VIEW_LIMIT,
    extensionSlots: [...SLOTS],
    ...hostWorkflows,
  },
  compose,
  createTurn,
})

function contribution(): MemoryInstallContribution {
  return { plugin: memoryPlugin, strategies: [DEFAULT_THREE_TIER_VIEW_STRATEGY] }
}

export const memoryStrategyConfiguration: MemoryStrategyConfiguration = defineMemoryStrategyConfiguration({
  kind: 'strategy',
  typeId: TYPE_ID,
  label,
  description,
  fields: [],
  create: contribution,
})

/** Registers the strategy for the life of the Entry. Selecting it is the profile's business. */
export function apply(ctx: Context): void {
  installMemory(ctx, contribution())
}

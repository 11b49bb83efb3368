import type { MemoryAvailableSource, MemoryViewGuidance } from 'dsh-mnemon/extension-sdk'
import type { ThreeTierCapture } from '../Extension/Slots.ts'
import { clip } from '../Text/Clip.ts'
import * as say from '../Variable/Instructions.ts'
import { GUIDANCE_CHARACTERS } from '../Variable/Limits.ts'
import { isCaptureTarget, type Offer } from './Offers.ts'

/**
 * All that guidance may depend on. Revisions, hints and live routes are left out on purpose: a memory write changes
 * them, and a changed system prompt loses the provider's prefix cache.
 */
export interface GuidanceFacts {
  sources: readonly MemoryAvailableSource[]
  projecting: readonly MemoryAvailableSource[]
  actions: readonly Offer[]
  explicitSelection: boolean
  loweredCeiling: boolean
  capture: ThreeTierCapture | undefined
}

function isRuntime(source: MemoryAvailableSource): boolean {
  return source.sourceTypeId === 'runtime'
}

function runtimeRules({ projecting, actions, explicitSelection, loweredCeiling }: GuidanceFacts): string[] {
  if (!projecting.some(isRuntime)) return []
  const reading = loweredCeiling ? `${say.RUNTIME_READING} ${say.RUNTIME_PARTIAL}` : say.RUNTIME_READING
  if (!actions.some(({ source }) => isRuntime(source))) return [reading]
  return [reading, say.RUNTIME_WORTH_SAVING, explicitSelection ? say.RUNTIME_EDITING_SELECTED : say.RUNTIME_EDITING]
}

function captureRules({ capture, actions }: GuidanceFacts): string[] {
  const targets = actions.filter((offer) => isCaptureTarget(offer, capture))
  if (!capture || targets.length === 0) return []
  const bySource = Map.groupBy(targets, ({ source }) => source.sourceInstanceKey)
  const listed = [...bySource].map(([key, offers]) => `${key} (${offers.map(({ id }) => id).join(', ')})`)
  return [capture.instruction, `Record in one of: ${listed.join('; ')}.`]
}

function routing({ sources, explicitSelection }: GuidanceFacts): string {
  const types = new Set(sources.map((source) => source.sourceTypeId))
  const tiers = [...say.ROUTING_BY_TYPE].filter(([type]) => types.has(type)).map(([, sentence]) => sentence)
  const lacksNamedTool = sources.some((source) => !isRuntime(source) && !say.ROUTING_BY_TYPE.has(source.sourceTypeId))
  const byId = explicitSelection || lacksNamedTool ? [say.ROUTING_BY_ID] : []
  return [say.ROUTING_OPENING, ...tiers, ...byId, say.ROUTING_CLOSING].join(' ')
}

/** Instructions for the tiers that are present. Under a selection the Host's own reminders apply. */
export function guidance(facts: GuidanceFacts): MemoryViewGuidance {
  const system = [...runtimeRules(facts), ...captureRules(facts)].join('\n')
  return {
    ...(system && { system: clip(system, GUIDANCE_CHARACTERS) }),
    routing: routing(facts),
    ...(!facts.explicitSelection && facts.sources.length > 0 && { reminders: { ...say.REMINDERS } }),
  }
}

import {
  defineMemoryStrategyExtension,
  type MemoryAvailableSource,
  type MemoryStrategyExtensionDefinition,
  type MemoryViewRequest,
} from 'dsh-mnemon/extension-sdk'
import { assertSlot, validateThreeTierExtension, type ThreeTierSlot, type ThreeTierSlots } from './Extension/Slots.ts'
import { TYPE_ID } from './Variable/Identity.ts'

export { threeTierContributions, validateThreeTierExtension } from './Extension/Slots.ts'
export type {
  ThreeTierCapture,
  ThreeTierProjection,
  ThreeTierSelection,
  ThreeTierSlot,
  ThreeTierSlots,
} from './Extension/Slots.ts'

export interface ThreeTierExtension<Slot extends ThreeTierSlot> {
  typeId: string
  packageName: string
  slot: Slot
  /** Must be pure: Core calls it twice for each View and refuses differing answers. */
  contribute(request: MemoryViewRequest, sources: readonly MemoryAvailableSource[]): ThreeTierSlots[Slot]
}

/** Defines the owner of one slot, for `installMemory(ctx, { strategyExtensions })`. Each contribution is validated. */
export function defineThreeTierExtension<Slot extends ThreeTierSlot>(
  extension: ThreeTierExtension<Slot>,
): MemoryStrategyExtensionDefinition {
  const { typeId, packageName, slot } = extension
  assertSlot(slot)
  if (typeof extension.contribute !== 'function') {
    throw new TypeError(`Three-tier extension ${typeId} needs a contribute function`)
  }
  return defineMemoryStrategyExtension({
    manifest: {
      apiVersion: 'dsh-mnemon/v1',
      kind: 'strategy-extension',
      typeId,
      packageName,
      strategyTypeId: TYPE_ID,
      slot,
      deterministic: true,
    },
    contribute: (request, sources) => validateThreeTierExtension(slot, extension.contribute(request, sources)),
  })
}

/** Names the Host workflow that wraps an action. The Host imports this at boot. It grants no authority. */
export function threeTierActionWorkflow(
  strategyTypeId: string,
  sourceTypeId: string,
  actionId: string,
): 'runtime-capacity' | undefined {
  const writesRuntime = strategyTypeId === TYPE_ID && sourceTypeId === 'runtime' && actionId === 'mutate'
  return writesRuntime ? 'runtime-capacity' : undefined
}

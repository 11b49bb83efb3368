import type { MemoryStrategyContribution } from 'dsh-mnemon/extension-sdk'
import * as z from 'zod/mini'
import { VIEW_LIMIT } from '../Variable/Limits.ts'

/** Which Sources join the View, most important first. Without `writableSourceKeys`, all keep their actions. */
export type ThreeTierSelection = { sourceKeys: string[]; writableSourceKeys?: string[] }

/** A ceiling on projected characters. It can only lower the Host's budget. */
export type ThreeTierProjection = { maxProjectionCharacters: number }

/** Guidance on recording memories in the turn. Without `sourceKeys`, any Source of the View may be a target. */
export type ThreeTierCapture = { instruction: string; actionIds: string[]; sourceKeys?: string[] }

export interface ThreeTierSlots {
  selection: ThreeTierSelection
  projection: ThreeTierProjection
  capture: ThreeTierCapture
}

export type ThreeTierSlot = keyof ThreeTierSlots

export const SLOTS: readonly ThreeTierSlot[] = ['selection', 'projection', 'capture']

function distinctList(pattern: RegExp, expected: string): z.ZodMiniArray<z.ZodMiniString<string>> {
  return z.array(z.string(expected).check(z.regex(pattern, expected)), 'must be a list').check(
    z.maxLength(VIEW_LIMIT, `must have at most ${VIEW_LIMIT} entries`),
    z.refine((entries) => new Set(entries).size === entries.length, 'must not repeat an entry'),
  )
}

const sourceKeys = distinctList(
  /^source:[a-zA-Z0-9][\w.:/-]{0,292}$/,
  'must be a Source instance key such as "source:notes", of at most 300 characters',
)
const actionIds = distinctList(/^[a-z][a-z0-9-]{0,127}$/, 'must be a lowercase kebab-case id of at most 128 characters')
const ceiling = 'must be an integer from 1 to 10,000,000'
const instruction = 'must be text of 1 to 4,000 characters'

const SCHEMAS: { [Slot in ThreeTierSlot]: z.ZodMiniType<ThreeTierSlots[Slot]> } = {
  selection: z.strictObject({ sourceKeys, writableSourceKeys: z.optional(sourceKeys) }).check(
    z.refine((value) => (value.writableSourceKeys ?? []).every((key) => value.sourceKeys.includes(key)), {
      path: ['writableSourceKeys'],
      error: 'must be a subset of sourceKeys',
    }),
  ),
  projection: z.strictObject({
    maxProjectionCharacters: z.int(ceiling).check(z.minimum(1, ceiling), z.maximum(10_000_000, ceiling)),
  }),
  capture: z.strictObject({
    instruction: z.string(instruction).check(z.trim(), z.minLength(1, instruction), z.maxLength(4000, instruction)),
    actionIds: actionIds.check(z.minLength(1, 'must name an action')),
    sourceKeys: z.optional(sourceKeys),
  }),
}

function explain(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return `unknown field ${issue.keys.join(', ')}`
  return issue.path.length === 0 ? 'the value must be an object' : `${issue.path.join('.')} ${issue.message}`
}

export function assertSlot(slot: string): asserts slot is ThreeTierSlot {
  if (!Object.hasOwn(SCHEMAS, slot)) {
    throw new Error(`Unknown three-tier slot ${JSON.stringify(slot)}; the slots are ${SLOTS.join(', ')}`)
  }
}

/** Returns a checked copy of a slot's value, or throws an error that names the field at fault. */
export function validateThreeTierExtension<Slot extends ThreeTierSlot>(
  slot: Slot,
  value: unknown,
): ThreeTierSlots[Slot] {
  assertSlot(slot)
  const parsed = SCHEMAS[slot].safeParse(value)
  if (!parsed.success) throw new Error(`Invalid three-tier ${slot}: ${parsed.error.issues.map(explain).join('; ')}`)
  // Core refuses `undefined` in JSON, which is how an author writes an optional field that is not set.
  const fields = Object.entries(parsed.data).filter(([, field]) => field !== undefined)
  return Object.fromEntries(fields) as ThreeTierSlots[Slot]
}

/** Turns Core's list of contributions into checked values by slot. A second owner of a slot throws. */
export function threeTierContributions(
  contributions: readonly MemoryStrategyContribution[] = [],
): Partial<ThreeTierSlots> {
  const owners = new Map<string, string>()
  const values: Partial<ThreeTierSlots> = {}
  for (const { slot, instanceKey, value } of contributions) {
    assertSlot(slot)
    if (owners.has(slot)) {
      throw new Error(`The three-tier ${slot} slot has two owners: ${owners.get(slot)} and ${instanceKey}`)
    }
    owners.set(slot, instanceKey)
    Object.assign(values, { [slot]: validateThreeTierExtension(slot, value) })
  }
  return values
}

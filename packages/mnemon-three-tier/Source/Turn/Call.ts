import type { MemoryViewRoute } from 'dsh-mnemon/contracts'
import type { MemoryReadGrant, MemoryStrategyRead } from 'dsh-mnemon/extension-sdk'
import { fieldsOf, stringsOf, type Json, type JsonObject } from './Json.ts'

/** One tool call on one route. Its `read` dies when the call returns, so no other call may borrow it. */
export interface Call {
  viewId: string
  route: MemoryViewRoute
  grant: MemoryReadGrant
  input: JsonObject
  signal: AbortSignal | undefined
  read: MemoryStrategyRead
}

export function textInput({ input, route }: Call, field: string): string {
  const value = input[field]
  if (typeof value !== 'string') throw new TypeError(`${route.sourceRouteId} needs ${field} as a string`)
  return value.trim().toWellFormed()
}

/** Every count that a model supplies is brought into 1..`maximum`, which is also the default. */
export function clampCount(value: Json | undefined, maximum: number): number {
  return typeof value === 'number' ? Math.max(1, Math.min(maximum, Math.floor(value))) : maximum
}

export function pinnedSpaces({ grant }: Call): string[] {
  return stringsOf(fieldsOf(grant.value).memoryBodyIds)
}

/** The distinct Memory Spaces that `ids` names. One outside the View's grant throws. */
export function namedSpaces(call: Call, ids: Json): string[] {
  if (!Array.isArray(ids) || ids.some((id) => typeof id !== 'string')) {
    throw new TypeError('Memory Space ids must be strings; memoryBodyIds takes a list of them')
  }
  const named = [...new Set(stringsOf(ids).map((id) => id.trim()))].filter(Boolean)
  const pinned = pinnedSpaces(call)
  const outsider = named.find((id) => !pinned.includes(id))
  if (outsider !== undefined) {
    throw new Error(
      `Memory Space ${JSON.stringify(outsider)} is not pinned in this turn's View. Omit the id to use the pinned ones.`,
    )
  }
  return named
}

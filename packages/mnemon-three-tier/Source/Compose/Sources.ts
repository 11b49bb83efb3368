import type { MemoryAvailableSource } from 'dsh-mnemon/extension-sdk'
import { ROLES } from '../Variable/Identity.ts'

function isUsable(source: MemoryAvailableSource): boolean {
  return source.availability !== 'unavailable'
}

/** One Source per role, in role order. Two in a role throw, because mount order must never choose between them. */
export function defaultSources(sources: readonly MemoryAvailableSource[]): MemoryAvailableSource[] {
  return ROLES.flatMap((role) => {
    const candidates = sources.filter((source) => source.role === role && isUsable(source))
    if (candidates.length > 1) {
      const keys = candidates.map((source) => source.sourceInstanceKey).toSorted()
      throw new Error(
        `The ${role} Source is ambiguous: ${keys.join(', ')}. ` +
          'Keep one, or enable a selection extension such as dsh-mnemon-strategy-scoped.',
      )
    }
    return candidates
  })
}

/** The Sources that a selection names, in its order. One that is mounted but down is skipped. */
export function selectedSources(
  sources: readonly MemoryAvailableSource[],
  keys: readonly string[],
): MemoryAvailableSource[] {
  return keys
    .map((key) => {
      const source = sources.find((candidate) => candidate.sourceInstanceKey === key)
      if (!source) throw new Error(`The selection names ${key}, which is not mounted`)
      if (!ROLES.some((role) => role === source.role)) {
        throw new Error(`The selection names ${key}, whose role ${source.role} is not one of ${ROLES.join(', ')}`)
      }
      return source
    })
    .filter(isUsable)
}

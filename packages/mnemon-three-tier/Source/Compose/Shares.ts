import type { MemoryAvailableSource } from 'dsh-mnemon/extension-sdk'
import type { Role } from '../Variable/Identity.ts'

/** Projection characters for each Source. One that is absent, or has 0, projects nothing. */
export type Shares = Map<MemoryAvailableSource, number>

const WEIGHTS: Record<Role, number> = { 'working-context': 90, narrative: 5, 'durable-evidence': 5 }

function canProject(source: MemoryAvailableSource): boolean {
  return source.capabilities.includes('project')
}

/** Working context takes 90%, and the routed tiers halve the rest. `sources` has at most one per role, in role order. */
export function defaultShares(sources: readonly MemoryAvailableSource[], budget: number): Shares {
  const projecting = sources.filter(canProject)
  const working = projecting.find((source) => source.role === 'working-context')
  const [first, second] = projecting.filter((source) => source !== working)

  const workingShare = working ? Math.max(1, Math.floor((budget * WEIGHTS['working-context']) / 100)) : 0
  const rest = budget - workingShare
  const firstShare = second && rest > 1 ? Math.floor(rest / 2) : rest

  const shares: Shares = new Map()
  if (working) shares.set(working, workingShare)
  if (first) shares.set(first, firstShare)
  if (second) shares.set(second, rest - firstShare)
  return shares
}

/** Each role present gets its weight, split evenly within the role. What flooring leaves goes out in list order. */
export function weightedShares(sources: readonly MemoryAvailableSource[], budget: number): Shares {
  const projecting = sources.filter(canProject)
  const roles = Map.groupBy(projecting, (source) => source.role as Role)
  const totalWeight = [...roles.keys()].reduce((sum, role) => sum + WEIGHTS[role], 0)

  const floors = projecting.map((source) => {
    const role = source.role as Role
    return Math.floor((budget * WEIGHTS[role]) / (totalWeight * roles.get(role)!.length))
  })
  const leftover = floors.reduce((left, share) => left - share, budget)
  return new Map(projecting.map((source, index) => [source, floors[index]! + (index < leftover ? 1 : 0)]))
}

import type { MemoryAvailableSource } from 'dsh-mnemon/extension-sdk'
import type { ThreeTierCapture } from '../Extension/Slots.ts'

/** One route or action of one Source. */
export interface Offer {
  source: MemoryAvailableSource
  id: string
}

// The higher the rank, the sooner an offer is dropped. Related is useless without Recall, and inspect finds no memory.
const ROUTE_RANKS = new Map([
  ['search', 0],
  ['recall', 0],
  ['related', 1],
  ['inspect', 2],
])

// Recording comes first (rank 0), then correcting, then organising.
const ACTION_RANKS = new Map([
  ['manage', 1],
  ['forget', 1],
  ['link', 2],
  ['manage-spaces', 2],
])

/** Keeps the `limit` most useful offers, in their given order. Among equals, the earlier one stays. */
function keepBest(offers: readonly Offer[], limit: number, rank: (offer: Offer) => number): Offer[] {
  const kept = new Set(offers.toSorted((a, b) => rank(a) - rank(b)).slice(0, limit))
  return offers.filter((offer) => kept.has(offer))
}

export function offerRoutes(sources: readonly MemoryAvailableSource[], limit: number): Offer[] {
  const offers = sources.flatMap((source) =>
    source.routeIds.filter((id) => ROUTE_RANKS.has(id)).map((id) => ({ source, id })),
  )
  return keepBest(offers, limit, ({ id }) => ROUTE_RANKS.get(id)!)
}

export function offerActions(
  writable: readonly MemoryAvailableSource[],
  limit: number,
  capture: ThreeTierCapture | undefined,
): Offer[] {
  const offers = writable.flatMap((source) => source.actionIds.map((id) => ({ source, id })))
  return keepBest(offers, limit, (offer) => (isCaptureTarget(offer, capture) ? -1 : (ACTION_RANKS.get(offer.id) ?? 0)))
}

/** Capture may point only at an action that it names, that records, and that needs no outside authority. */
export function isCaptureTarget({ source, id }: Offer, capture: ThreeTierCapture | undefined): boolean {
  if (!capture?.actionIds.includes(id)) return false
  if (capture.sourceKeys && !capture.sourceKeys.includes(source.sourceInstanceKey)) return false
  return source.actions.some(
    (action) => action.id === id && action.authority === undefined && ['write', 'maintain'].includes(action.capability),
  )
}

export function idsOf(offers: readonly Offer[], source: MemoryAvailableSource): string[] {
  return offers.filter((offer) => offer.source === source).map((offer) => offer.id)
}

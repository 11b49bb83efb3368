import { LRUCache } from 'lru-cache'
import type { State } from '../../../plugin-kit/Source/Plugin.ts'
import { messageOf } from '../../../plugin-kit/Source/Text.ts'
import type { CountTokens } from '../../../plugin-kit/Source/Tokens.ts'
import { Callers } from './Callers.ts'
import type { Settings } from './Config.ts'
import type { Graph, Orientation, OrientRequest, Target } from './Interface/Graph.ts'
import type { Packet } from './Interface/Packet.ts'
import type { PacketRequest, WorkspaceContext } from './Interface/Service.ts'
import { compose } from './Packet/Compose.ts'
import { checkRequest } from './Request.ts'
import { lenses } from './Variable/Defaults.ts'

/** What is looked up at each use, since it can come and go while the plugin runs. */
export interface Host {
  graph(): Graph | undefined
  tokenCounter(): CountTokens
}

/** One answer of the graph, and the packet made of it for each version that a caller held. */
interface Memo {
  orientation: Orientation
  packets: Map<string, Packet>
  failure?: string
}

const memoSize = 128
const mostVersionsHeld = 8

export function createService(host: Host, state: State<Settings>): { service: WorkspaceContext; invalidate(): void } {
  const memos = new LRUCache<string, Memo>({ max: memoSize })
  const callers = new Callers()
  const counts = { packets: 0, tokens: 0, clamps: 0, memoHits: 0, invalidations: 0 }

  /** The graph is always asked for its stamp, so no missed event can make the memo serve an old packet. */
  async function recall(key: string, request: OrientRequest, target: Target): Promise<Memo> {
    const graph = host.graph()
    if (!graph) return unanswered('no workspaceGraph service is mounted: activate the workspace-graph plugin')
    try {
      const kept = memos.get(key)
      if (kept && kept.orientation.stamp === (await graph.stamp(target))) return kept
      const orientation = await graph.orient(request, target)
      // An equal call may have been answered meanwhile.
      const twin = memos.get(key)
      if (twin?.orientation.stamp === orientation.stamp) return twin
      const memo = { orientation, packets: new Map<string, Packet>() }
      if (orientation.stamp !== '') memos.set(key, memo)
      return memo
    } catch (error) {
      target.signal?.throwIfAborted()
      return unanswered(`the graph could not answer: ${messageOf(error)}`)
    }
  }

  function record(packet: Packet, budgetMaximum: number): void {
    counts.packets++
    counts.tokens += packet.tokens
    if (packet.clampedFrom !== undefined) {
      counts.clamps++
      state.ledger.write(`clamped (${packet.clampedFrom} -> ${packet.tokens} tok, budget ${budgetMaximum})`)
    }
    state.ledger.write(`packet ${packet.id} (${packet.tokens} tok, lens ${packet.lens})`)
  }

  async function packet(given: string | PacketRequest = {}): Promise<Packet> {
    const request = typeof given === 'string' ? { query: given } : given
    const { caller, root, signal, call } = request
    const settings = state.config()
    const { forGraph, ...question } = checkRequest(request, settings)
    const countTokens = host.tokenCounter()
    // What a counter makes of no text tells the host's meter from the estimate.
    const key = JSON.stringify([root, forGraph, question.budget, settings, countTokens('')])
    const { orientation, packets, failure } = await recall(key, forGraph, { root, signal, call })

    const { focus } = orientation
    const known =
      request.callerVersion?.trim() || (focus && caller && callers.versionHeld(caller, root ?? '', focus.path))
    const held = focus && known && known !== focus.version ? known.slice(0, 200) : ''
    let result = packets.get(held)
    if (result) counts.memoHits++
    else {
      result = Object.freeze({
        ...compose(orientation, { ...question, held }, settings, countTokens),
        ...(failure && { failure }),
      })
      if (packets.size === mostVersionsHeld) packets.clear()
      packets.set(held, result)
      record(result, settings.budgetMaximum)
    }
    if (caller && result.required[0]) callers.remember(caller, root ?? '', result.required[0])
    return result
  }

  return {
    service: {
      packet,
      lenses: () => structuredClone(lenses),
      focusOf: (caller) => callers.focusOf(caller),
      statistics: () => ({ ...counts, memoSize: memos.size, policy: state.Allow }),
    },
    invalidate() {
      counts.invalidations++
      memos.clear()
    },
  }
}

function unanswered(cause: string): Memo {
  const lists = { groups: [], map: [], excerpts: [], candidates: [], candidateCount: 0 }
  const gaps = [`empty because ${cause}`]
  return { orientation: { revision: 0, stamp: '', absence: '', ...lists, gaps }, packets: new Map(), failure: cause }
}

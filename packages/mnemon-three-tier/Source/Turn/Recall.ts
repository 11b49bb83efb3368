import type { MemoryEvidence } from 'dsh-mnemon/extension-sdk'
import { queryKey } from '../Text/QueryKey.ts'
import { HINTS } from '../Variable/Hints.ts'
import { RECALL_FIRST, RECALL_READS, RECALL_TURN, type Allowance } from '../Variable/Limits.ts'
import { presentMemories, type Admission, type Admitted } from './Admission.ts'
import { clampCount, namedSpaces, pinnedSpaces, textInput, type Call } from './Call.ts'
import type { Lane } from './Lane.ts'
import { isOutage } from './Outage.ts'
import { asEarlierAnswer, notRun } from './Response.ts'

interface Request {
  heading: { query: string; mode: string }
  limit: number
  spaces: string[]
  /** Source, Memory Spaces and question: what makes two requests the same query. */
  identity: string
}

interface Answered {
  request: Request
  admitted: Admitted
  response: MemoryEvidence
}

function parse(call: Call): Request {
  const query = textInput(call, 'query')
  const mode = call.input.mode === undefined ? 'smart' : textInput(call, 'mode')
  const named = namedSpaces(call, call.input.memoryBodyIds ?? [])
  const spaces = named.length > 0 ? named : pinnedSpaces(call)
  return {
    heading: { query, mode },
    limit: clampCount(call.input.limit, RECALL_TURN.results),
    spaces,
    identity: JSON.stringify([call.route.sourceInstanceKey, spaces.toSorted(), queryKey(query)]),
  }
}

/** The turn's two Recall queries and the envelope that they share, across all its Memory Spaces Sources. */
export class RecallPolicy {
  readonly #lane: Lane
  readonly #admission: Admission
  readonly #answered: Answered[] = []

  constructor(lane: Lane, admission: Admission) {
    this.#lane = lane
    this.#admission = admission
  }

  async recall(call: Call): Promise<MemoryEvidence> {
    const request = parse(call)
    // A repeat need not queue behind a slow read, but a twin of that read finds its answer only afterwards.
    return (
      this.#replay(call, request) ??
      this.#lane.run(call.signal, () => this.#replay(call, request) ?? this.#read(call, request))
    )
  }

  /** The answer that needs no read, or undefined if this request has earned one. */
  #replay(call: Call, request: Request): MemoryEvidence | undefined {
    const sameQuery = this.#answered.filter((earlier) => earlier.request.identity === request.identity)
    const sameMode = sameQuery.find((earlier) => earlier.request.heading.mode === request.heading.mode)
    if (sameMode) {
      return sameMode.request.limit === request.limit ? sameMode.response : asEarlierAnswer(sameMode.response)
    }
    const found = sameQuery.find((earlier) => earlier.admitted.memories.length > 0)
    if (found) return asEarlierAnswer(found.response)
    if (this.#answered.length < RECALL_READS) return undefined

    const { admitted, request: latest } = this.#answered.at(-1)!
    if (admitted.evidence.routeId !== call.route.id) return notRun(call, request.heading, HINTS.recallSpent)
    const memories = admitted.memories.filter(({ spaces }) => spaces.every((id) => request.spaces.includes(id)))
    const reduced = admitted.reduced || memories.length < admitted.memories.length
    return asEarlierAnswer(presentMemories({ ...admitted, memories, reduced }, latest.heading, HINTS.recallSpent))
  }

  async #read(call: Call, request: Request): Promise<MemoryEvidence> {
    const { heading, limit, spaces } = request
    // Category, source and intent are not forwarded: a model's guess at them filters out the answer.
    const evidence = await call.read({
      query: heading.query,
      ...(call.input.mode !== undefined && { mode: heading.mode }),
      limit,
      memoryBodyIds: spaces,
    })
    const allowance = this.#allowance(limit)
    const admitted = this.#admission.admit(evidence, { searched: spaces, allowance, uncertainPerTier: 1 })
    if (isOutage(evidence)) return presentMemories(admitted, heading, HINTS.outage)

    const firstHint = admitted.memories.length > 0 ? HINTS.recallFirst : HINTS.recallFirstEmpty
    const response = presentMemories(admitted, heading, this.#answered.length === 0 ? firstHint : HINTS.recallLast)
    this.#answered.push({ request, admitted, response })
    return response
  }

  #allowance(limit: number): Allowance {
    const envelope = this.#answered.length === 0 ? RECALL_FIRST : RECALL_TURN
    const shown = this.#answered.flatMap(({ admitted }) => admitted.memories)
    return {
      results: Math.min(limit, envelope.results - shown.length),
      characters: shown.reduce((left, { item }) => left - item.text.length, envelope.characters),
    }
  }
}

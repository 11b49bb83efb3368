import type { MemoryEvidence } from 'dsh-mnemon/extension-sdk'
import { HINTS } from '../Variable/Hints.ts'
import { RELATED, RELATED_DEPTH } from '../Variable/Limits.ts'
import { presentMemories, type Admission } from './Admission.ts'
import { clampCount, namedSpaces, textInput, type Call } from './Call.ts'
import type { Lane } from './Lane.ts'
import { isOutage } from './Outage.ts'
import { asEarlierAnswer, notRun } from './Response.ts'

/** The turn's one traversal, which must start from a memory that the turn has admitted. */
export class RelatedPolicy {
  readonly #lane: Lane
  readonly #admission: Admission
  #answered: { identity: string; response: MemoryEvidence } | undefined

  constructor(lane: Lane, admission: Admission) {
    this.#lane = lane
    this.#admission = admission
  }

  related(call: Call): Promise<MemoryEvidence> {
    const { input, route } = call
    const id = textInput(call, 'id')
    const [named] = namedSpaces(call, [input.memoryBodyId ?? ''])
    const heading = { query: `related:${id}`, mode: 'related' }
    const walk = {
      ...(input.depth !== undefined && { depth: clampCount(input.depth, RELATED_DEPTH) }),
      ...(input.edge !== undefined && { edge: input.edge }),
    }

    return this.#lane.run(call.signal, async () => {
      const owner = this.#ownerOf(route.sourceInstanceKey, id, named)
      if (owner === undefined) return notRun(call, heading, HINTS.relatedUnknown)

      const identity = JSON.stringify([route.sourceInstanceKey, owner, id, walk])
      const earlier = this.#answered
      if (earlier) {
        if (earlier.response.routeId !== route.id) return notRun(call, heading, HINTS.relatedSpent)
        return earlier.identity === identity ? earlier.response : asEarlierAnswer(earlier.response)
      }

      const evidence = await call.read({ id, ...walk, memoryBodyId: owner })
      // Neighbors are found by their edges and rarely carry a relevance tier, so only low ones are dropped.
      const rules = { searched: [owner], allowance: RELATED, uncertainPerTier: Infinity }
      const admitted = this.#admission.admit(evidence, rules)
      if (isOutage(evidence)) return presentMemories(admitted, heading, HINTS.outage)

      const response = presentMemories(admitted, heading, HINTS.relatedDone)
      this.#answered = { identity, response }
      return response
    })
  }

  #ownerOf(sourceKey: string, id: string, named: string | undefined): string | undefined {
    const owners = this.#admission.spacesOf(sourceKey, id).filter((space) => named === undefined || space === named)
    if (owners.length > 1) {
      throw new Error(`Memory ${JSON.stringify(id)} is ambiguous. Give memoryBodyId, one of: ${owners.join(', ')}`)
    }
    return owners[0]
  }
}

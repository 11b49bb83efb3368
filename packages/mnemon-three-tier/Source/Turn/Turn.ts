import type { ComposableMemoryView, MemoryEvidence, MemoryStrategyTurn } from 'dsh-mnemon/extension-sdk'
import { Admission } from './Admission.ts'
import type { Call } from './Call.ts'
import { DocumentsPolicy } from './Documents.ts'
import { inspect } from './Inspect.ts'
import { fieldsOf } from './Json.ts'
import { Lane, untilAborted } from './Lane.ts'
import { RecallPolicy } from './Recall.ts'
import { RelatedPolicy } from './Related.ts'

/** The retrieval policy of one executing turn. All state lives here, so turns that inherit one View share no quota. */
export function createTurn(view: ComposableMemoryView): MemoryStrategyTurn {
  // Related starts from what Recall admits, so the two take turns in one lane.
  const lane = new Lane()
  const admission = new Admission()
  const recall = new RecallPolicy(lane, admission)
  const related = new RelatedPolicy(lane, admission)
  const documents = new DocumentsPolicy()

  // Keyed by grant schema, the public read protocol, so that any Source which speaks it gets the same policy.
  const policies = new Map<string, (call: Call) => Promise<MemoryEvidence>>([
    ['dsh-mnemon.documents/v1 search', (call) => documents.search(call)],
    ['dsh-mnemon.memory-spaces/v1 recall', (call) => recall.recall(call)],
    ['dsh-mnemon.memory-spaces/v1 related', (call) => related.related(call)],
    ['dsh-mnemon.memory-spaces/v1 inspect', inspect],
  ])

  return {
    async query({ route, input, signal }, read) {
      const grant = view.readGrants.find((candidate) => candidate.id === route.readGrantId)
      const policy = grant && policies.get(`${grant.schema} ${route.sourceRouteId}`)
      if (!grant || !policy) return read(input)
      return policy({
        viewId: view.id,
        route,
        grant,
        input: fieldsOf(input),
        signal,
        // An aborted read frees its lane at once, and what it returns later is neither charged nor cached.
        read: (selected, limits) => untilAborted(read(selected, limits), signal),
      })
    },
  }
}

import type { MemoryEvidenceItem } from 'dsh-mnemon/contracts'
import type { MemoryEvidence } from 'dsh-mnemon/extension-sdk'
import { clip } from '../Text/Clip.ts'
import { HINTS } from '../Variable/Hints.ts'
import { QUERY_CHARACTERS } from '../Variable/Limits.ts'
import type { Call } from './Call.ts'
import { fieldsOf, wellFormed, type JsonObject } from './Json.ts'

/** The fields that tell the model which request a response answers. */
export type Heading = JsonObject & { query: string }

export interface Answer {
  heading: Heading
  items: MemoryEvidenceItem[]
  /** Whether the policy dropped or clipped anything. */
  reduced: boolean
  body: JsonObject
}

/** Core keeps the envelope and `items` for audit; the model sees only `output`. */
export function respond(evidence: MemoryEvidence, { heading, items, reduced, body }: Answer): MemoryEvidence {
  const { unavailable } = evidence
  return {
    ...evidence,
    items,
    truncated: evidence.truncated || reduced,
    output: wellFormed({
      ...heading,
      query: clip(heading.query, QUERY_CHARACTERS),
      ...body,
      ...(unavailable !== undefined && { unavailable }),
    }),
  }
}

/** An empty response to a call that was refused before any Source was read. */
export function notRun({ viewId, route }: Call, heading: Heading, hint: string): MemoryEvidence {
  const envelope = {
    id: `${route.id}/not-run`,
    viewId,
    routeId: route.id,
    sourceInstanceKey: route.sourceInstanceKey,
    observedAt: new Date().toISOString(),
    items: [],
    truncated: false,
  }
  return respond(envelope, { heading, items: [], reduced: false, body: { notRun: true, results: [], hint } })
}

/** Marks a replay whose results were fetched for some other request than the one now asked. */
export function asEarlierAnswer(response: MemoryEvidence): MemoryEvidence {
  return {
    ...response,
    output: { answersEarlierRequest: true, ...fieldsOf(response.output), hint: HINTS.earlierRequest },
  }
}

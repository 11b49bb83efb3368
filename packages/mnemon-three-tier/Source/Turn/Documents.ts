import type { MemoryEvidenceItem } from 'dsh-mnemon/contracts'
import type { MemoryEvidence } from 'dsh-mnemon/extension-sdk'
import { saysSomething } from '../Text/Clip.ts'
import { queryKey } from '../Text/QueryKey.ts'
import { HINTS } from '../Variable/Hints.ts'
import { DOCUMENTS } from '../Variable/Limits.ts'
import { clampCount, textInput, type Call } from './Call.ts'
import { fieldsOf } from './Json.ts'
import { Lane } from './Lane.ts'
import { isOutage } from './Outage.ts'
import { asEarlierAnswer, notRun, respond, type Heading } from './Response.ts'
import { DOCUMENT, MetadataBudget, SUGGESTION } from './Results.ts'

function isSuggestion(item: MemoryEvidenceItem): boolean {
  return fieldsOf(item.provenance).kind === 'suggestion'
}

function present(evidence: MemoryEvidence, heading: Heading, limit: number): MemoryEvidence {
  const items = evidence.items
    .filter((item, index, all) => all.findIndex((other) => other.id === item.id) === index)
    // An empty Document still has a title worth showing; an excerpt cut down to its ellipsis is noise.
    .filter(({ text }) => saysSomething(text) || !text.includes('…'))
    .slice(0, limit)
    .map((item) => ({ ...item, text: item.text.toWellFormed() }))

  const metadata = new MetadataBudget(items)
  const matches = items.filter((item) => !isSuggestion(item))
  const results = metadata.present(matches, DOCUMENT)
  const suggestions = metadata.present(items.filter(isSuggestion), SUGGESTION)
  const { total } = fieldsOf(evidence.metadata)
  const hint = results.length > 0 ? HINTS.documentsFound : HINTS.documentsEmpty

  return respond(evidence, {
    heading,
    items,
    reduced: items.length < evidence.items.length || metadata.omitted,
    body: {
      total: typeof total === 'number' ? total : results.length,
      results,
      hint: isOutage(evidence) ? HINTS.outage : hint,
      ...(suggestions.length > 0 && { suggestions, suggestionHint: HINTS.suggestions }),
      ...metadata.notice,
    },
  })
}

/** The turn's one Documents query, shared by all its Documents Sources. */
export class DocumentsPolicy {
  readonly #lane = new Lane()
  #answered: { identity: string; limit: number; response: MemoryEvidence } | undefined

  search(call: Call): Promise<MemoryEvidence> {
    const heading = { query: textInput(call, 'query'), includeArchived: call.input.includeArchived === true }
    const limit = clampCount(call.input.limit, DOCUMENTS.results)
    const identity = JSON.stringify([call.route.sourceInstanceKey, queryKey(heading.query), heading.includeArchived])

    return this.#lane.run(call.signal, async () => {
      const earlier = this.#answered
      if (earlier) {
        if (earlier.identity !== identity) return notRun(call, heading, HINTS.documentsSpent)
        return earlier.limit === limit ? earlier.response : asEarlierAnswer(earlier.response)
      }
      const ceilings = { maxResults: DOCUMENTS.results, maxCharacters: DOCUMENTS.characters }
      const evidence = await call.read({ ...heading, limit }, ceilings)
      const response = present(evidence, heading, limit)
      if (!isOutage(evidence)) this.#answered = { identity, limit, response }
      return response
    })
  }
}

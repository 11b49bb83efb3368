import type { MemoryEvidenceItem } from 'dsh-mnemon/contracts'
import { clip } from '../Text/Clip.ts'
import { METADATA_CHARACTERS } from '../Variable/Limits.ts'
import { fieldsOf, stringsOf, type Json, type JsonObject } from './Json.ts'

type Reader = (value: Json | undefined) => Json | undefined

/** How an item appears to the model: the key of its text, and its metadata fields from most to least useful. */
export interface Layout {
  textKey: string
  fields: Record<string, Reader>
}

const LIST_ENTRIES = 8

const text =
  (limit: number): Reader =>
  (value) =>
    typeof value === 'string' ? clip(value, limit) : undefined
const list =
  (limit: number): Reader =>
  (value) =>
    Array.isArray(value)
      ? stringsOf(value)
          .slice(0, LIST_ENTRIES)
          .map((entry) => clip(entry, limit))
      : undefined
const number: Reader = (value) => (typeof value === 'number' ? value : undefined)
// A clipped identifier would name something else, so these appear whole or not at all.
const whole: Reader = (value) => value ?? undefined

export const MEMORY: Layout = {
  textKey: 'content',
  fields: {
    memoryBodyId: whole,
    createdAt: text(300),
    category: text(300),
    importance: number,
    depth: number,
    edgeType: text(300),
    source: text(300),
    memoryBodyName: text(300),
    memoryProviderId: whole,
    memoryCapabilities: whole,
    externalUri: text(2000),
    tags: list(300),
    entities: list(300),
  },
}

export const DOCUMENT: Layout = {
  textKey: 'content',
  fields: {
    title: text(200),
    status: text(300),
    score: number,
    relativePath: text(500),
    description: text(500),
    sourcePaths: list(500),
  },
}

export const SUGGESTION: Layout = {
  textKey: 'excerpt',
  fields: { title: text(200), status: text(300), description: text(500) },
}

/** The metadata allowance of one response. Its results and suggestions draw on the same one. */
export class MetadataBudget {
  #left = METADATA_CHARACTERS
  #omitted = false

  /** `rows` is every item of the response: their ids and JSON framing are never cut, so they are paid for first. */
  constructor(rows: readonly MemoryEvidenceItem[]) {
    this.#left -= JSON.stringify([rows.map(({ id }) => ({ id, content: '' }))]).length
  }

  /** The field to add to a response that lost metadata. */
  get notice(): JsonObject {
    return this.#omitted ? { metadataOmitted: true } : {}
  }

  get omitted(): boolean {
    return this.#omitted
  }

  /** Fills one field across all items before the next, so that a bulky first result cannot starve the others. */
  present(items: readonly MemoryEvidenceItem[], { textKey, fields }: Layout): JsonObject[] {
    const results = items.map((item): JsonObject => ({ id: item.id, [textKey]: item.text }))
    for (const [key, read] of Object.entries(fields)) {
      for (const [index, item] of items.entries()) {
        const value = this.#spend(key, read(key === 'score' ? item.score : fieldsOf(item.provenance)[key]))
        if (value !== undefined) results[index]![key] = value
      }
    }
    return results
  }

  #spend(key: string, value: Json | undefined): Json | undefined {
    if (value === undefined) return undefined
    const cost = `,"${key}":${JSON.stringify(value)}`.length
    if (cost <= this.#left) {
      this.#left -= cost
      return value
    }
    this.#omitted = true
    return Array.isArray(value) && value.length > 1 ? this.#spend(key, value.slice(0, -1)) : undefined
  }
}

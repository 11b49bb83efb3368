import type { MemoryEvidenceItem } from 'dsh-mnemon/contracts'
import type { MemoryEvidence } from 'dsh-mnemon/extension-sdk'
import { clip, saysSomething } from '../Text/Clip.ts'
import { MEMORY_CHARACTERS, type Allowance } from '../Variable/Limits.ts'
import { fieldsOf } from './Json.ts'
import { respond, type Heading } from './Response.ts'
import { MEMORY, MetadataBudget } from './Results.ts'

export interface Memory {
  /** The item with its text as the model saw it. */
  item: MemoryEvidenceItem
  sourceKey: string
  /** Its Memory Space, or all that were searched if the Source does not say. */
  spaces: readonly string[]
}

/** What one read added to the model's context. */
export interface Admitted {
  evidence: MemoryEvidence
  memories: readonly Memory[]
  reduced: boolean
}

export interface AdmissionRules {
  searched: readonly string[]
  allowance: Allowance
  /** How many results of medium relevance may enter, and how many of unknown relevance. */
  uncertainPerTier: number
}

function relevanceOf(item: MemoryEvidenceItem): 'high' | 'medium' | 'unknown' | 'low' {
  const tier = fieldsOf(item.provenance).relevanceTier
  if (typeof tier !== 'string') return 'unknown'
  // Other names, such as the `ranked` of newer Sources, mean that the Source vouches for the result.
  return tier === 'low' || tier === 'medium' || tier === 'unknown' ? tier : 'high'
}

function contentKey(text: string): string {
  return text.toWellFormed().normalize('NFC').replace(/\s+/gu, ' ').trim()
}

/** The memories that Recall and Related have shown in one turn. None enters twice, by id or by content. */
export class Admission {
  readonly #memories: Memory[] = []
  readonly #contents = new Set<string>()

  /** The Memory Spaces of one Source in which `id` has been admitted. */
  spacesOf(sourceKey: string, id: string): string[] {
    const known = this.#memories.filter((memory) => memory.sourceKey === sourceKey && memory.item.id === id)
    return [...new Set(known.flatMap((memory) => memory.spaces))]
  }

  /** Takes what fits from a read, in the Source's order. */
  admit(evidence: MemoryEvidence, { searched, allowance, uncertainPerTier }: AdmissionRules): Admitted {
    const sourceKey = evidence.sourceInstanceKey
    const slots = { high: Infinity, medium: uncertainPerTier, unknown: uncertainPerTier, low: 0 }
    const memories: Memory[] = []
    let room = allowance.characters
    let clipped = false

    for (const item of evidence.items) {
      if (memories.length >= allowance.results) break
      const relevance = relevanceOf(item)
      const { memoryBodyId } = fieldsOf(item.provenance)
      const spaces = typeof memoryBodyId === 'string' ? [memoryBodyId] : searched
      const id = item.id.toWellFormed()
      const text = clip(item.text, Math.min(MEMORY_CHARACTERS, room))
      // The full text is remembered too, or a long memory would return under a different cut.
      const contents = [contentKey(item.text), contentKey(text)]
      const repeated =
        contents.some((content) => this.#contents.has(content)) ||
        this.spacesOf(sourceKey, id).some((space) => spaces.includes(space))
      if (slots[relevance] === 0 || !saysSomething(text) || repeated) continue

      const memory = { item: { ...item, id, text }, sourceKey, spaces }
      memories.push(memory)
      this.#memories.push(memory)
      for (const content of contents) this.#contents.add(content)
      slots[relevance] -= 1
      room -= text.length
      clipped ||= text.length < item.text.length
    }
    return { evidence, memories, reduced: clipped || memories.length < evidence.items.length }
  }
}

export function presentMemories(admitted: Admitted, heading: Heading, hint: string): MemoryEvidence {
  const items = admitted.memories.map(({ item }) => item)
  const metadata = new MetadataBudget(items)
  const results = metadata.present(items, MEMORY)
  return respond(admitted.evidence, {
    heading,
    items,
    reduced: admitted.reduced || metadata.omitted,
    body: { results, hint, ...metadata.notice },
  })
}

import type { GraphNode } from '../../Interface/CodeGraph.ts'
import type { Endpoint } from '../../Interface/Wiring.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { symbolsMeant } from '../Search/Names.ts'
import type { Hit } from '../Search/Search.ts'
import { nearNames } from '../Search/Vocabulary.ts'
import { placeSubject } from './Places.ts'
import { bare } from './Spelling.ts'

/** What a query is about. */
export interface Subject {
  /** Likeliest first; empty when nothing matches. */
  nodes: readonly GraphNode[]
  /** The line that was asked for. */
  line?: number
  /** The lines that were asked for. */
  span?: readonly [number, number]
  /** The other things that a list asks for. */
  listed?: readonly Subject[]
  /** The route or listener that was asked for. */
  endpoint?: Endpoint
  /** Set instead of `nodes` when a folder is meant. */
  folder?: string
  /** Why the match is less than exact, or why there is none. */
  caveat?: string
  /** With no match, what may have been meant. */
  near?: readonly GraphNode[]
  /** Set where the query was found in text, and names no node. The first hit is the first node. */
  ranked?: Ranked
}

export interface Ranked {
  hits: readonly Hit[]
  /** The hits hold the query letter for letter, so each of them counts. */
  isExact?: boolean
  isWeak?: boolean
}

/** A longer query is a task, whatever it starts with. */
export const longestName = 1000
export const idStart = /^(File|Symbol|Block|Test|DocSection):(?!:)/

/** Only what the query names outright. */
export function exactSubject(view: WorkspaceView, query: string): Subject | undefined {
  if (query.length > longestName) return undefined
  const text = bare(query)
  const node = view.graph.node(query) ?? view.graph.node(text) ?? view.graph.file(text)?.node
  if (node) return { nodes: [node] }
  if (text === '' || idStart.test(text)) {
    const plain = view.text.file(text.replace(/^File:/, ''))
    return plain && { nodes: [plain.node] }
  }
  const symbols = text.includes('/') ? [] : symbolsMeant(view, text)
  return symbols.length > 0 ? { nodes: symbols } : placeSubject(view, text)
}

export function nearNodes(view: WorkspaceView, name: string): GraphNode[] {
  return nearNames(view, name).flatMap((near) => symbolsMeant(view, near).slice(0, 1))
}

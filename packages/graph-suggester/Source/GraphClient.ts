import { within } from './Deadline.ts'
import type { Graph, GraphEntry, GraphQuery } from './Interface/Graph.ts'

/** Leaves room, within the 100 ms that a read may be held, for the rest of the hook and a late timer. */
const longestWaitMs = 70

export type GraphAnswer = readonly GraphEntry[] | 'indexing' | 'unavailable'

/** Asks the graph service without ever throwing or keeping a tool call waiting for an index. */
export class GraphClient {
  readonly #find: () => Graph | undefined
  readonly #onUnavailable: () => void
  /** Workspaces with a query that outran its wait and has not returned since. */
  readonly #busy = new Set<string>()
  readonly #indexed = new Set<string>()

  constructor(find: () => Graph | undefined, onUnavailable: () => void) {
    this.#find = find
    this.#onUnavailable = onUnavailable
  }

  /**
   * Indexes a workspace in full once. After that it only wakes the graph, since a rescan would hold up other agents.
   * A service that is absent now is not reported, since nothing has been asked of it yet.
   */
  async startIndexing(root: string): Promise<void> {
    try {
      const graph = this.#find()
      if (!graph) return
      const isFirst = !this.#indexed.has(root)
      this.#indexed.add(root)
      await Promise.all([isFirst ? graph.indexWorkspace?.(root) : undefined, graph.stamp?.({ root })])
    } catch {
      this.#onUnavailable()
    }
  }

  async neighborhood(path: string, limit: number, query: GraphQuery): Promise<GraphAnswer> {
    // The host finishes parallel reads one by one, so their waits would add up.
    if (this.#busy.has(query.root)) return 'indexing'
    const asked = this.#ask(path, limit, query)
    const answer = await within(longestWaitMs, asked)
    if (answer) return answer
    this.#busy.add(query.root)
    void asked.then(() => this.#busy.delete(query.root))
    return 'indexing'
  }

  async #ask(path: string, limit: number, query: GraphQuery): Promise<GraphAnswer> {
    try {
      const entries = await this.#find()?.neighborhood(path, limit, query)
      if (Array.isArray(entries)) return entries
    } catch {
      // The service's own ledger holds the cause; a failure and an absence mean the same here.
    }
    this.#onUnavailable()
    return 'unavailable'
  }
}

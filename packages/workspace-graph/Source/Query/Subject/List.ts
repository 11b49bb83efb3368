import type { GraphNode } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { exactSubject, type Subject } from './Exact.ts'

export const writtenAsCode = /^`|[a-z][A-Z]|\w[_./:#]+\w|\(\)/
const mostListed = 8

/** Several names, ids or places. With commas between them, a name may be a plain word and an id may have spaces. */
export function listSubject(view: WorkspaceView, query: string): Subject | undefined {
  const hasCommas = /,(?!\d)/.test(query)
  const items = query.split(hasCommas ? /\s*,(?!\d)\s*/ : /\s+/).filter(Boolean)
  const asCode = items.filter((item) => writtenAsCode.test(item))
  if (items.length < 2 || items.length > mostListed || asCode.length < (hasCommas ? 1 : items.length)) return undefined
  const found = items.map((item) => exactSubject(view, item)).map((each) => (each?.nodes[0] ? each : undefined))
  const subjects = found.filter((each) => each !== undefined)
  const lost = items.filter((_, at) => !found[at])
  const isList = hasCommas ? lost.every((item) => /^\S+$/.test(item) && asCode.includes(item)) : lost.length === 0
  const [first, ...listed] = subjects
  if (!isList || subjects.length <= lost.length) return undefined
  const caveat = lost.length > 0 && { caveat: `nothing is named ${lost.join(', ')}` }
  return { ...first, nodes: firstsFirst(subjects), listed, ...caveat }
}

/** What each most likely means, and then their namesakes. */
export function firstsFirst(subjects: readonly Subject[]): GraphNode[] {
  return [...new Set([...subjects.map(({ nodes }) => nodes[0]!), ...subjects.flatMap(({ nodes }) => nodes)])]
}

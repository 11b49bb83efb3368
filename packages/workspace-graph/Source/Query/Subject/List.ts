import type { GraphNode } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { exactSubject, longestName, type Subject } from './Exact.ts'
import { keySubject } from './Key.ts'

export const writtenAsCode = /^`|[a-z][A-Z]|\w[_./:#]+\w|\(\)/
const separator = /,(?!\d)|\n/
const mostListed = 12

/** Several names, ids or places. With commas or line ends between them, a name may be a plain word and an id may have spaces. */
export function listSubject(view: WorkspaceView, query: string): Subject | undefined {
  if (query.length > longestName) return undefined
  const isSeparated = separator.test(query)
  const items = query.split(isSeparated ? separator : /\s+/).flatMap((item) => item.trim() || [])
  const asCode = items.filter((item) => writtenAsCode.test(item))
  const mayBeList = items.length > 1 && items.length <= mostListed && asCode.length >= (isSeparated ? 1 : items.length)
  if (!mayBeList) return undefined
  const named = items.map((item) => exactSubject(view, item))
  const others = items.filter((_, at) => !named[at])
  const mayBeKey = (item: string): boolean => isSeparated && asCode.includes(item) && !/\s/.test(item)
  if (others.length * 2 > items.length || !others.every(mayBeKey)) return undefined
  if (named.some((each) => each?.nodes.length === 0)) return undefined
  const found = items.map((item, at) => named[at] ?? holderOf(view, item))
  const subjects = found.filter(({ nodes }) => nodes.length > 0)
  const [first, ...listed] = subjects.flatMap((each) => [each, ...(each.listed ?? [])])
  const caveat = found.flatMap((each) => each.caveat ?? []).join('; ')
  return { ...first, nodes: firstsFirst(subjects), listed, caveat }
}

function holderOf(view: WorkspaceView, key: string): Subject {
  const { ranked, caveat = `nothing is named ${key}` } = keySubject(view, key) ?? {}
  const [best] = ranked?.hits ?? []
  return best ? { nodes: [best.node], line: best.lines[0]!, caveat } : { nodes: [], caveat }
}

/** What each most likely means, and then their namesakes. */
export function firstsFirst(subjects: readonly Subject[]): GraphNode[] {
  return [...new Set([...subjects.map(({ nodes }) => nodes[0]!), ...subjects.flatMap(({ nodes }) => nodes)])]
}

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
  if (!isList || subjects.length <= lost.length) return undefined
  return { ...allOf(subjects), ...(lost.length > 0 && { caveat: `nothing is named ${lost.join(', ')}` }) }
}

/** The first is the focus. */
export function allOf([first, ...listed]: readonly Subject[]): Subject {
  const all = [first!, ...listed].map(({ nodes }) => nodes)
  return { ...first, nodes: [...new Set([...all.map(([node]) => node!), ...all.flat()])], listed }
}

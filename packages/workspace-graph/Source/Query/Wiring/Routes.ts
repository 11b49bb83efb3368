import { counted, someOf } from '../../Base/Wording.ts'
import type { NeighborGroup, Orientation } from '../../Interface/Answers.ts'
import type { Route } from '../../Interface/Wiring.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { bestFirst, compareText, remoteness } from '../Nodes.ts'
import { filesUnder, workspacePath, mostPaths } from '../Paths.ts'
import { sentencesOn } from './Doubts.ts'

const mostListed = 1000
/** A list longer than this is unlikely to fit the default budget. */
const mostThatFit = 50
const mainRoutes = 4

/** One line for a handler that takes several methods on one path. */
function groupOf(routes: readonly Route[]): NeighborGroup {
  const alike = [...Map.groupBy(routes, ({ path, node, span }) => `${path} ${node.id} ${span?.[0]}`).values()]
  const neighbors = alike.slice(0, mostListed).map((own) => {
    const { node, span, path } = own[0]!
    const label = `${[...new Set(own.map(({ method }) => method))].join(',')} ${path}`
    return {
      id: node.id,
      path: node.file.path,
      lines: [span?.[0] ?? node.startLine],
      label,
      isWired: true,
      note: '',
      text: '',
    }
  })
  const paths = [...new Set(neighbors.map(({ path }) => path))]
  return {
    relation: 'serves',
    total: alike.length,
    neighbors,
    fileCount: paths.length,
    paths: paths.slice(0, mostPaths),
  }
}

/** The routes by prefix, largest first. A prefix that holds most of them is split further. */
function byPrefix(routes: readonly Route[]): [string, Route[]][] {
  const split = (own: readonly Route[], depth: number): [string, Route[]][] =>
    [...Map.groupBy(own, ({ path }) => path.split('/').slice(0, depth).join('/'))].flatMap(([prefix, below]) =>
      below.length * 2 > routes.length && below.length > 8 && depth < 5 ? split(below, depth + 1) : [[prefix, below]],
    )
  return bestFirst(split(routes, 2), ([, own]) => own.length)
}

/** `@routes`, or with a filter, those whose method and path, or whose file, hold it. */
export function onRoutes({ graph }: WorkspaceView, filter: string): Partial<Orientation> {
  const { routes: all, doubts } = graph.wiring()
  const starting = all.filter(({ path, label }) => path.startsWith(filter) || label.startsWith(filter))
  const fitting =
    starting.length > 0
      ? starting
      : all.filter(({ label, node }) => label.includes(filter) || node.file.path.includes(filter))
  const routes = fitting.toSorted(
    (one, other) =>
      remoteness(one.file) - remoteness(other.file) ||
      Number(other.isComplete) - Number(one.isComplete) ||
      compareText(one.path, other.path),
  )
  const isShown = filter === '' || routes.some(({ isComplete }) => !isComplete)
  const gaps = sentencesOn(doubts.filter(({ kind }) => isShown && ['path', 'mount', 'router', 'limit'].includes(kind)))
  if (routes.length === 0)
    return {
      absence:
        all.length > 0 ? `none of ${counted(all.length, 'route')} fits` : 'no route of a covered framework is declared',
      gaps,
    }
  if (routes.length > mostThatFit)
    gaps.unshift(
      `"@routes PREFIX" lists a part: ${someOf(
        byPrefix(routes).map(([prefix, own]) => `${prefix} (${own.length})`),
        24,
      )}`,
    )
  const rules = [...new Set(routes.map(({ via }) => via))].join(', ')
  return {
    absence: `${counted(routes.length, 'route')}, via ${rules}`,
    groups: [{ ...groupOf(routes), isListing: true }],
    gaps,
  }
}

/** An overview shows no wiring but routes, so where there can be none it need not wait for the wiring. */
export function isUnwiredOverview(view: WorkspaceView, query: string): boolean {
  const isFolder = query === '' || (query.includes('/') && filesUnder(view, workspacePath(view, query)).length > 0)
  return isFolder && !view.graph.mayServe()
}

/** For an overview: the shortest route below each of the largest prefixes. */
export function mainRoutesIn({ graph }: WorkspaceView, folder: string): NeighborGroup[] {
  if (!graph.mayServe()) return []
  const inside = graph
    .wiring()
    .routes.filter(
      ({ node: { file } }) => remoteness(file) === 0 && (folder === '' || file.path.startsWith(`${folder}/`)),
    )
  if (inside.length === 0) return []
  const leads = byPrefix(inside)
    .slice(0, mainRoutes)
    .map(([, own]) => bestFirst(own, ({ path, method }) => Number(method === 'GET') / 2 - path.length)[0]!)
  return [{ ...groupOf(inside.length <= mainRoutes ? inside : leads), total: groupOf(inside).total }]
}

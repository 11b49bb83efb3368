import type {
  Lens,
  Mentions,
  Neighbor,
  NeighborGroup,
  Orientation,
  OrientRequest,
  Relation,
} from '../../Interface/Answers.ts'
import type { GraphNode } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { nearCandidates, rivalsOf } from './Candidates.ts'
import { restOfDefinition, twinGaps } from './Definition.ts'
import { focusOn, useAt, type ExcerptOptions } from '../Subject/Excerpt.ts'
import { gapsAround, type Gap } from '../Relations/Gaps.ts'
import { publishedIn } from '../Relations/Published.ts'
import { libraryCalls } from '../Relations/LibraryCalls.ts'
import { mentionsFor } from '../Relations/Mentions.ts'
import { moduleAt } from './Modules.ts'
import { indirectTests } from '../Relations/IndirectTests.ts'
import { isTestCode } from '../Nodes.ts'
import { folderOf, mostPaths } from '../Paths.ts'
import { edgeOf, linksFrom, linksInto, type Link } from '../Relations/Relations.ts'
import { stamp } from '../Revision.ts'
import type { Subject } from '../Subject/Exact.ts'
import { sentencesOf, someLines } from '../Relations/Sentences.ts'
import { wiringGaps } from '../Wiring/Doubts.ts'
import { linksAt } from '../Wiring/Endpoints.ts'

export type Request = OrientRequest & { lens: Lens }
type Groups = ReadonlyMap<Relation, readonly Link[]>

const mostFolders = 2
const manyMentions = 30
/** Relations whose line shows how the focus is used. */
const quoted = new Set<Relation>([
  'called by',
  'tested by',
  'documented in',
  'used by',
  'route',
  'listens to',
  'requested by',
  'triggered by',
])

export function onNode(view: WorkspaceView, request: Request, subject: Subject): Orientation {
  const node = subject.nodes[0]!
  const span = subject.span ?? subject.endpoint?.span
  const shown = { line: subject.line, span, matched: subject.ranked?.hits[0]!.lines }
  if (view.graph.file(node.file.path) !== node.file) {
    const gaps = subject.caveat ? [subject.caveat] : []
    const named = {
      ...nearCandidates(subject.nodes.slice(1)),
      ...(!subject.ranked && mentionsFor(view, node, request.lens)),
    }
    return { ...empty(view), focus: focusOn(view, node, shown), ...named, gaps }
  }
  const links = linksAt(view, new Map([...linksInto(view, node), ...linksFrom(view, node)]), subject.endpoint)
  // A handler that is written in place has no name for anything to mention or call.
  const isInline = subject.endpoint?.span !== undefined
  links.delete('member of')
  foldUses(links)
  links.set('uses', tellingUses(node, links))
  if (node.kind === 'File' && request.lens === 'code') {
    const calling = new Set(links.get('called by')?.map((link) => link.node.file))
    links.set('imported by', links.get('imported by')?.filter((link) => !calling.has(link.node.file)) ?? [])
  }
  const isIndirect = request.edgeKinds.includes('tests') && !links.has('tested by') && !isInline
  if (isIndirect) links.set('tested by', indirectTests(view, node))
  const groups = groupsOf(view, request, links).map((group) =>
    isIndirect && group.relation === 'tested by'
      ? {
          ...unlisted(group),
          neighbors: group.neighbors.map(({ textEnd: _textEnd, ...test }) => ({ ...test, text: '' })),
        }
      : group,
  )
  const { mentions } = isInline ? {} : mentionsFor(view, node, request.lens)
  // Whoever asks for a route has no use for the places of a word such as `get`.
  const isCommonHandler = subject.endpoint && mentions && mentions.total > manyMentions
  const isOnlyReached = !subject.ranked && groups.some(({ relation }) => relation === 'tested by')
  const doubts: Gap[] =
    isIndirect && (request.lens === 'tests' || isOnlyReached) && !isTestCode(node) ? [{ kind: 'no direct test' }] : []
  return {
    ...empty(view),
    ...around(view, request, node, shown, groups),
    ...rivalsOf(view, subject),
    ...firstOf(mentions, isCommonHandler ? 0 : Infinity),
    publishedIn: publishedIn(view, node),
    ...(request.lens === 'code' &&
      !isInline &&
      !subject.ranked &&
      !subject.listed && { externalCalls: libraryCalls(view, node) }),
    excerpts: request.lens === 'code' ? restOfDefinition(view, node) : [],
    gaps: [
      ...(subject.caveat ? [subject.caveat] : []),
      ...wiringGaps(view, node, subject.endpoint),
      ...sentencesOf(twinGaps(view, node), gapsAround(view, node), doubts),
    ],
  }
}

export function firstOf(mentions: Mentions | undefined, count: number): { mentions?: Mentions } {
  return mentions ? { mentions: { ...mentions, lines: mentions.lines.slice(0, count) } } : {}
}

/** The fields that it reads are plain from its source, and the ids in the packet name its own type and its callees'. */
function tellingUses(focus: GraphNode, links: Groups): Link[] {
  const owners = new Set([focus.parent, ...(links.get('calls') ?? []).map(({ node }) => node.parent)])
  return links.get('uses')?.filter(({ node }) => node.form !== 'property' && !owners.has(node)) ?? []
}

/** A neighbor that calls or extends the focus and also names it gets one line for both. */
function foldUses(links: Map<Relation, Link[]>): void {
  const users = new Map(links.get('used by')?.map((link) => [link.node, link]))
  for (const relation of ['called by', 'implemented by', 'extended by'] as const) {
    const folded = links.get(relation)?.map((link) => {
      const lines = users.get(link.node)?.lines.filter((line) => !link.lines.includes(line)) ?? []
      users.delete(link.node)
      return lines.length === 0 ? link : { ...link, otherLines: [...(link.otherLines ?? []), ...lines] }
    })
    if (folded) links.set(relation, folded)
  }
  links.set('used by', [...users.values()])
}

export function empty(view: WorkspaceView): Orientation {
  return {
    revision: view.revision,
    stamp: stamp(view),
    absence: '',
    groups: [],
    map: [],
    excerpts: [],
    ...nearCandidates([]),
    gaps: [],
  }
}

export function around(
  view: WorkspaceView,
  request: Request,
  node: GraphNode,
  shown: ExcerptOptions,
  groups: NeighborGroup[],
): Partial<Orientation> {
  const own = folderOf(node.file.path)
  const nearby = new Set(
    groups
      .filter(({ edge }) => edge?.kind === 'calls')
      .flatMap((group) => group.neighbors.slice(0, 3).map(({ path }) => folderOf(path))),
  )
  nearby.delete(own)
  // A neighbor's path already names its folder, so only a folder with a stated role earns a line.
  const described = [...nearby]
    .filter((folder) => folder !== '')
    .map((folder) => moduleAt(view, folder))
    .filter(({ role }) => role.includes(' '))
  return {
    focus: focusOn(view, node, {
      ...shown,
      withDocComment: request.lens === 'docs',
    }),
    groups,
    map: [moduleAt(view, own), ...described].slice(0, Math.min(mostFolders, request.mapLimit)),
  }
}

export function unlisted({ edge: _edge, ...group }: NeighborGroup): NeighborGroup {
  return group
}

export function groupsOf(view: WorkspaceView, request: Request, links: Groups): NeighborGroup[] {
  const groups: NeighborGroup[] = []
  for (const [relation, all] of links) {
    const edge = edgeOf[relation]
    if (edge && !request.edgeKinds.includes(edge.kind)) continue
    const eligible = all.filter(({ node }) => request.nodeKinds.includes(node.kind))
    if (eligible.length === 0) continue
    const paths = [...new Set(eligible.map(({ node }) => node.file.path))]
    const neighbors = eligible.slice(0, request.neighborLimit).map((link, rank): Neighbor => {
      const { node, lines } = link
      const isQuoted = quoted.has(relation) && rank < request.evidenceLimit && node.kind !== 'File'
      return {
        id: node.id,
        path: node.file.path,
        ...(link.wires && { isWired: true, label: link.label }),
        ...someLines(link, node.kind === 'Test' ? 3 : 8),
        ...(isQuoted ? useAt(view, node, lines[0]!, relation !== 'documented in') : { text: '' }),
      }
    })
    groups.push({
      relation,
      ...(edge && { edge }),
      total: eligible.length,
      neighbors,
      fileCount: paths.length,
      paths: paths.slice(0, mostPaths),
    })
  }
  return groups
}

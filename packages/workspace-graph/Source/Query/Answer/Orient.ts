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
import { brokenGaps, callExcerpts } from './ChangeAnswers.ts'
import { changesAsked, changesOf } from '../Changes/Changes.ts'
import { restOfDefinition, twinGaps } from './Definition.ts'
import { focusOn, useAt, type ExcerptOptions } from '../Subject/Excerpt.ts'
import { gapsAround, syntaxGaps, unprovedCallers, workspaceGaps, type Gap } from '../Relations/Gaps.ts'
import { publishedIn } from '../Relations/Published.ts'
import { libraryCalls } from '../Relations/LibraryCalls.ts'
import { mentionsFor } from '../Relations/Mentions.ts'
import { moduleAt, modulesUnder } from './Modules.ts'
import { indirectTests } from '../Relations/IndirectTests.ts'
import { isTestCode } from '../Nodes.ts'
import { overviewOf } from './Overview.ts'
import { projectNotes } from './Project.ts'
import { folderOf, mostPaths } from '../Paths.ts'
import { edgeOf, linksFrom, linksInto, type Link } from '../Relations/Relations.ts'
import { perRevisionOf, stamp } from '../Revision.ts'
import type { Ranked, Subject } from '../Subject/Exact.ts'
import { likely } from '../Subject/Phrase.ts'
import { cutGaps, longestQuery } from '../Subject/Subject.ts'
import { excerptOf, matchesOf, trimmed } from './Matches.ts'
import { sentencesOf, someLines } from '../Relations/Sentences.ts'
import { wiringGaps } from '../Wiring/Doubts.ts'
import { linksAt } from '../Wiring/Endpoints.ts'
import { mainRoutesIn } from '../Wiring/Routes.ts'
import { subjectWithWiring } from '../Wiring/Task.ts'
import { onWiring } from '../Wiring/Wiring.ts'

type Request = OrientRequest & { lens: Lens }
type Groups = ReadonlyMap<Relation, readonly Link[]>

const mostFolders = 2
const fewMentions = 3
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

const besideTheTask = new Set<Relation>(['uses', 'imports', 'contains', 'exported by', 'guarded by'])
const firstNeighbors = new Set<Relation>(['route', 'called by', 'tested by', 'tests', 'documents'])

/** All that a packet is made of, in one answer. */
export async function orient(view: WorkspaceView, asked: OrientRequest): Promise<Orientation> {
  const request = { ...asked, lens: asked.lens ?? lensFitting(asked) }
  const query = (request.id || request.query).slice(0, longestQuery).trim()
  const diff = changesAsked(query)
  if (diff) return onChanges(view, request, query, diff.ref)
  const wired = onWiring(view, query)
  if (wired) return { ...empty(view), ...wired }
  const subject: Subject = query === '' ? { nodes: [], folder: '' } : subjectWithWiring(view, query, request.nodeKinds)
  if (subject.folder !== undefined) return onFolder(view, request, subject.folder)
  const answer =
    subject.nodes.length === 0
      ? onNothing(view, query, subject)
      : subject.ranked
        ? onMatches(view, request, subject, subject.ranked)
        : subject.listed?.length
          ? onList(view, request, subject, subject.listed)
          : onNode(view, request, subject)
  return { ...answer, gaps: [...cutGaps(request.id || request.query), ...answer.gaps] }
}

function onNothing(view: WorkspaceView, query: string, { caveat = 'no match', near = [] }: Subject): Orientation {
  const gaps = sentencesOf(workspaceGaps(view, query), syntaxGaps(view))
  return { ...empty(view), absence: caveat, ...nearCandidates(near), gaps }
}

/** The other matches lead, and the less sure the first is, the less of the packet goes to its neighbors. */
function onMatches(view: WorkspaceView, request: Request, subject: Subject, ranked: Ranked): Orientation {
  const isSure = !ranked.isWeak && ranked.hits[0]!.likelihood >= likely
  // Whoever names a definition may mean to change how it is called.
  const mostNeighbors = !isSure ? 1 : ranked.hits[0]!.isNamed ? 8 : 3
  const narrow = {
    ...request,
    neighborLimit: Math.min(request.neighborLimit, mostNeighbors),
    evidenceLimit: Math.min(request.evidenceLimit, isSure ? 2 : 0),
    mapLimit: Math.min(request.mapLimit, 1),
  }
  const { mentions, ...own } = onNode(view, narrow, subject)
  const matches = matchesOf(view, ranked)
  const isUntested =
    !ranked.isExact &&
    own.focus!.kind === 'Symbol' &&
    request.edgeKinds.includes('tests') &&
    !isTestCode(subject.nodes[0]!) &&
    !own.groups.some(({ relation }) => relation === 'tested by') &&
    !(mentions && (mentions.unchecked > 0 || mentions.lines.some(({ path }) => view.text.file(path)?.isTest)))
  const hasTest = matches.groups.some(({ neighbors }) => neighbors.some(({ id }) => id.startsWith('Test:')))
  // A test that only reaches the focus through other code is seldom the one to extend.
  const isFarTest = ({ relation, edge }: NeighborGroup): boolean => relation === 'tested by' && !edge
  const mostShown = (group: NeighborGroup): number =>
    group.relation === 'route' || isFarTest(group) ? 1 : group.relation === 'called by' ? Infinity : 3
  const groups = own.groups
    .filter((group) => !(hasTest && isFarTest(group)))
    .filter(({ relation }) => (isSure ? !besideTheTask.has(relation) : firstNeighbors.has(relation)))
    .map((group) => ({
      ...group,
      neighbors: group.neighbors
        .slice(0, mostShown(group))
        .map((each) => (group.relation === 'called by' ? each : { ...each, text: '' })),
      paths: group.paths.slice(0, isSure ? 10 : 0),
    }))
  return {
    ...own,
    focus: trimmed(own.focus!, ranked),
    gaps: [...own.gaps, ...sentencesOf(isUntested ? [{ kind: 'untested' }] : [])],
    groups: [...matches.groups, ...groups],
    excerpts: [...(isSure ? own.excerpts : []), ...matches.excerpts],
    ...(isSure && firstOf(mentions, fewMentions)),
  }
}

/** Whoever asks for several things wants the source of each, more than the neighbors of the first. */
function onList(view: WorkspaceView, request: Request, subject: Subject, listed: readonly Subject[]): Orientation {
  const own = onNode(view, { ...request, neighborLimit: Math.min(request.neighborLimit, 3), evidenceLimit: 0 }, subject)
  const { externalCalls: _externalCalls, mentions, ...kept } = own
  const excerpts = listed
    .filter(({ nodes, span }) => span || nodes[0] !== subject.nodes[0])
    .map(({ nodes: [node], line, span }) => excerptOf(node!, focusOn(view, node!, { line, span })))
  return {
    ...kept,
    groups: own.groups.filter(({ relation }) => !besideTheTask.has(relation)),
    excerpts: [...excerpts, ...own.excerpts],
    ...firstOf(mentions, fewMentions),
    gaps: [...new Set([...own.gaps, ...listed.flatMap(({ caveat }) => caveat ?? [])])],
  }
}

function onNode(view: WorkspaceView, request: Request, subject: Subject): Orientation {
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
  const doubts: Gap[] = isIndirect && request.lens === 'tests' && !isTestCode(node) ? [{ kind: 'no direct test' }] : []
  return {
    ...empty(view),
    ...around(view, request, node, shown, groups),
    ...rivalsOf(view, subject),
    ...firstOf(mentions, isCommonHandler ? 0 : Infinity),
    publishedIn: publishedIn(view, node),
    ...(request.lens === 'code' && !isInline && !subject.ranked && { externalCalls: libraryCalls(view, node) }),
    excerpts: request.lens === 'code' ? restOfDefinition(view, node) : [],
    gaps: [
      ...(subject.caveat ? [subject.caveat] : []),
      ...wiringGaps(view, node, subject.endpoint),
      ...sentencesOf(twinGaps(view, node), gapsAround(view, node), doubts),
    ],
  }
}

function firstOf(mentions: Mentions | undefined, count: number): { mentions?: Mentions } {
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

function lensFitting({ nodeKinds, edgeKinds }: OrientRequest): Lens {
  if (nodeKinds[0] === 'Test') return 'tests'
  if (nodeKinds[0] === 'DocSection') return 'docs'
  return edgeKinds.includes('calls') ? 'code' : edgeKinds.includes('tests') ? 'tests' : 'docs'
}

function empty(view: WorkspaceView): Orientation {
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

function around(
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

function onFolder(view: WorkspaceView, request: Request, folder: string): Orientation {
  const links = new Map(overviewOf(view, folder))
  // The code lens is for code: it keeps the front page, and leaves the lists of tests and pages to their own lenses.
  if (request.lens === 'code') {
    links.delete('tested by')
    links.set(
      'documented in',
      links
        .get('documented in')
        ?.slice(0, 1)
        .filter(({ node }) => folderOf(node.file.path) === folder && /^(readme|index)/i.test(node.name)) ?? [],
    )
  }
  const isEmpty = view.graph.files().length === 0
  return {
    ...empty(view),
    absence: isEmpty ? 'no source file is indexed' : `overview of ${folder || 'the workspace'}`,
    notes: projectNotes(view, folder),
    groups: [
      ...groupsOf(view, request, links).map(unlisted),
      ...(request.edgeKinds.includes('wires') ? mainRoutesIn(view, folder) : []),
    ],
    map: isEmpty ? [] : overviewMap(view, `${request.mapLimit}:${folder}`),
    gaps: sentencesOf(workspaceGaps(view), syntaxGaps(view)),
  }
}

const overviewMap = perRevisionOf((view, key: string) =>
  modulesUnder(view, key.slice(key.indexOf(':') + 1), parseInt(key, 10)),
)

async function onChanges(
  view: WorkspaceView,
  request: Request,
  query: string,
  ref: string | undefined,
): Promise<Orientation> {
  const changes = await changesOf(view, ref)
  const { lead, line, isClean, groups: links } = changes
  if (!request.edgeKinds.includes('tests')) links.delete('test to run')
  const excerpts = request.lens === 'code' ? callExcerpts(view, changes) : []
  const isShown = ({ path, lines }: Neighbor): boolean =>
    excerpts.some((excerpt) => excerpt.path === path && excerpt.source.some((source) => source.line === lines[0]))
  const groups = groupsOf(view, request, links).map((group) => ({
    ...unlisted(group),
    neighbors: group.neighbors.map((neighbor) => (isShown(neighbor) ? { ...neighbor, text: '' } : neighbor)),
  }))
  // A commit changes the diff and no file, so this answer cannot be kept.
  const base = { ...empty(view), stamp: '', groups, excerpts }
  const gaps = [
    ...brokenGaps(changes.broken, query),
    ...changes.leftBehind,
    ...sentencesOf(lead ? unprovedCallers(view, lead, 3) : []),
    ...changes.gaps,
    ...sentencesOf(
      syntaxGaps(view),
      workspaceGaps(view).filter(({ kind }) => kind !== 'uncovered'),
    ),
  ]
  if (lead) return { ...base, ...around(view, request, lead, { line }, groups), gaps }
  const clean = ref === undefined ? 'the working tree has no changes' : `nothing has changed since ${ref}`
  return {
    ...base,
    absence: isClean ? clean : 'no file that is still in the graph has changed',
    gaps: isClean ? [] : gaps,
  }
}

function unlisted({ edge: _edge, ...group }: NeighborGroup): NeighborGroup {
  return group
}

function groupsOf(view: WorkspaceView, request: Request, links: Groups): NeighborGroup[] {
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

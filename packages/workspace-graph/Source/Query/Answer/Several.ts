import type { Excerpt, NeighborGroup, Orientation, Relation } from '../../Interface/Answers.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { focusOn } from '../Subject/Excerpt.ts'
import { isTestCode } from '../Nodes.ts'
import type { Ranked, Subject } from '../Subject/Exact.ts'
import { likely } from '../Subject/Phrase.ts'
import { excerptOf, matchesOf, trimmed } from './Matches.ts'
import { sentencesOf } from '../Relations/Sentences.ts'
import { firstOf, onNode, type Request } from './Node.ts'

const fewMentions = 3
/** Of a second line that is asked for in one definition. */
const linesBeside = 5
const besideTheTask = new Set<Relation>(['uses', 'imports', 'contains', 'exported by', 'guarded by'])
const firstNeighbors = new Set<Relation>(['route', 'called by', 'tested by', 'tests', 'documents'])

/** The other matches lead, and the less sure the first is, the less of the packet goes to its neighbors. */
export function onMatches(view: WorkspaceView, request: Request, subject: Subject, ranked: Ranked): Orientation {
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

/** Whoever asks for several things, or for some lines, wants their source more than the neighbors of the first. */
export function onList(view: WorkspaceView, request: Request, subject: Subject): Orientation {
  const own = onNode(view, { ...request, neighborLimit: Math.min(request.neighborLimit, 3), evidenceLimit: 0 }, subject)
  const seen = new Set([subject.nodes[0]!])
  const excerpts = (subject.listed ?? []).flatMap((each) => {
    const isAgain = seen.has(each.nodes[0]!)
    seen.add(each.nodes[0]!)
    return listedExcerpt(view, each, isAgain) ?? []
  })
  return {
    ...own,
    groups: own.groups.filter(({ relation }) => !besideTheTask.has(relation)),
    excerpts: [...excerpts, ...own.excerpts],
    ...firstOf(own.mentions, fewMentions),
  }
}

/** Of a definition that the packet already has, only the lines that are asked for. */
function listedExcerpt(view: WorkspaceView, { nodes, line, span }: Subject, isAgain: boolean): Excerpt | undefined {
  const node = nodes[0]!
  if (span) return { ...excerptOf(node, focusOn(view, node, { line, span })), startLine: span[0], endLine: span[1] }
  if (!isAgain) return excerptOf(node, focusOn(view, node, { line }))
  if (line === undefined) return undefined
  const beside = [Math.max(node.startLine, line - linesBeside), Math.min(node.endLine, line + linesBeside)] as const
  return excerptOf(node, focusOn(view, node, { line, span: beside }))
}

import type { NeighborGroup, Orientation, Relation } from '../../Interface/Answers.ts'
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
  const { externalCalls: _externalCalls, mentions, ...kept } = own
  const seen = new Set([subject.nodes[0]!])
  const excerpts = (subject.listed ?? []).flatMap(({ nodes, line, span }) => {
    const node = nodes[0]!
    const isAgain = seen.has(node)
    seen.add(node)
    if (isAgain && line === undefined) return []
    const own =
      span ??
      (isAgain
        ? [Math.max(node.startLine, line! - linesBeside), Math.min(node.endLine, line! + linesBeside)]
        : undefined)
    const excerpt = excerptOf(node, focusOn(view, node, { line, span: own }))
    return span ? { ...excerpt, startLine: span[0], endLine: span[1] } : excerpt
  })
  return {
    ...kept,
    groups: own.groups.filter(({ relation }) => !besideTheTask.has(relation)),
    excerpts: [...excerpts, ...own.excerpts],
    ...firstOf(mentions, fewMentions),
  }
}

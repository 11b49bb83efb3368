import type { Lens, Neighbor, Orientation, OrientRequest } from '../../Interface/Answers.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { nearCandidates } from './Candidates.ts'
import { brokenGaps, callExcerpts } from './ChangeAnswers.ts'
import { changesAsked, changesOf } from '../Changes/Changes.ts'
import { syntaxGaps, unprovedCallers, workspaceGaps } from '../Relations/Gaps.ts'
import { modulesUnder } from './Modules.ts'
import { overviewOf } from './Overview.ts'
import { projectNotes } from './Project.ts'
import { folderOf } from '../Paths.ts'
import { perRevisionOf } from '../Revision.ts'
import type { Subject } from '../Subject/Exact.ts'
import { cutGaps, longestQuery } from '../Subject/Subject.ts'
import { sentencesOf } from '../Relations/Sentences.ts'
import { mainRoutesIn } from '../Wiring/Routes.ts'
import { subjectWithWiring } from '../Wiring/Task.ts'
import { onWiring } from '../Wiring/Wiring.ts'
import { around, empty, groupsOf, onNode, unlisted, type Request } from './Node.ts'
import { onList, onMatches } from './Several.ts'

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
        : subject.listed
          ? onList(view, request, subject)
          : onNode(view, request, subject)
  return { ...answer, gaps: [...cutGaps(request.id || request.query), ...answer.gaps] }
}

function onNothing(view: WorkspaceView, query: string, { caveat = 'no match', near = [] }: Subject): Orientation {
  const gaps = sentencesOf(workspaceGaps(view, query), syntaxGaps(view))
  return { ...empty(view), absence: caveat, ...nearCandidates(near), gaps }
}

function lensFitting({ nodeKinds, edgeKinds }: OrientRequest): Lens {
  if (nodeKinds[0] === 'Test') return 'tests'
  if (nodeKinds[0] === 'DocSection') return 'docs'
  return edgeKinds.includes('calls') ? 'code' : edgeKinds.includes('tests') ? 'tests' : 'docs'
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

import type { NodeKind } from '../../Facts/Facts.ts'
import type { FindRequest, FindResult } from '../../Interface/Answers.ts'
import type { GraphNode } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { mentionGaps, syntaxGaps, workspaceGaps } from '../Relations/Gaps.ts'
import { sentencesOf } from '../Relations/Sentences.ts'
import { standingOf } from '../Search/Names.ts'
import { bestFirst, isLocal, summaryOf } from '../Nodes.ts'
import { pageOf } from './Paging.ts'
import { filesUnder } from '../Paths.ts'
import { qualifiedSubject } from '../Subject/Qualifier.ts'
import { search } from '../Search/Search.ts'
import { keyInside } from '../Subject/Key.ts'
import { exactSubject, longestName } from '../Subject/Exact.ts'
import { cutGaps, longestQuery, plainWord } from '../Subject/Subject.ts'
import { holdersOf } from '../Search/Keys.ts'
import { nearNames } from '../Search/Vocabulary.ts'

const pageSize = 20
const mostByWords = 60
const searchedKinds: readonly NodeKind[] = ['Symbol', 'File', 'DocSection', 'Test']

export function find(view: WorkspaceView, { query, kind, page }: FindRequest): FindResult {
  const text = query.trim().slice(0, longestQuery)
  if (text === '') throw new Error('query is empty: give a name, a pattern such as parse*, or words')
  const isPattern = /\*|\?./.test(text) && text.length <= longestName && !/\s/.test(text)
  const nodes = isPattern ? byPattern(view, text, kind) : byNameOrWords(view, text, kind)
  const { items, ...paging } = pageOf(nodes, pageSize, page)
  if (nodes.length > 0)
    return {
      ...paging,
      matches: items.map(summaryOf),
      gaps: paging.page > 1 ? [] : [...cutGaps(query), ...mentionsOfName(view, text, nodes[0]!)],
    }
  const near = nearNames(view, text.replace(/[*?]/g, '')).filter((name) => name !== text)
  const hint = near.length > 0 ? [`near names: ${near.join(', ')}`] : []
  return { ...paging, matches: [], gaps: [...hint, ...sentencesOf(workspaceGaps(view, text), syntaxGaps(view))] }
}

/** Whoever looks a name up learns where else it stands, as in its packet. */
function mentionsOfName(view: WorkspaceView, text: string, best: GraphNode): string[] {
  const isNamed = best.kind === 'Symbol' && [best.name, best.qualifiedName, best.id].includes(text)
  return isNamed ? sentencesOf(mentionGaps(view, best)) : []
}

function byNameOrWords(view: WorkspaceView, text: string, kind: NodeKind | undefined): readonly GraphNode[] {
  const subject = exactSubject(view, text)
  const named =
    subject?.folder === undefined ? (subject?.nodes ?? []) : filesUnder(view, subject.folder).map((file) => file.node)
  // A path with a kind asks for what the file holds.
  const isPath = /[./]/.test(text) && kind !== undefined && kind !== 'File'
  const exact = named
    .flatMap((node) => (isPath && node.kind === 'File' ? node.file.nodes.filter(isListed) : [node]))
    .filter((node) => !kind || node.kind === kind)
  if (exact.some((node) => node.kind !== 'File') || (exact.length > 0 && /[./]/.test(text))) return exact
  const namesakes = subject || /\s/.test(text) || (kind && kind !== 'Symbol') ? [] : qualifiedSubject(view, text)?.nodes
  if (namesakes?.length) return namesakes
  const kinds = kind ? [kind] : searchedKinds
  const isWords = /\s/.test(text) || plainWord.test(text)
  const holders = isWords
    ? []
    : holdersOf(view, keyInside(text) ?? text).hits.filter(({ node }) => kinds.includes(node.kind))
  // Half of an identifier is not that identifier.
  const found =
    holders.length > 0
      ? holders
      : search(view, text, kinds)
          .hits.filter(({ isComplete }) => isWords || isComplete)
          .slice(0, mostByWords)
  return [...new Set([...(subject?.folder === undefined ? exact : []), ...found.map(({ node }) => node)])]
}

function isListed(node: GraphNode): boolean {
  return node.kind !== 'Symbol' || !isLocal(node)
}

function byPattern(view: WorkspaceView, pattern: string, kind: NodeKind | undefined): GraphNode[] {
  // Models write `.*` as often as `*`, but `Class.*` means the members.
  const glob = pattern
    .toLowerCase()
    .replace(/^\^|\$$/g, '')
    .replace(/^\.\*|\.\*(?=.)/g, '*')
    .replaceAll('**/', '*')
  const found: GraphNode[] = []
  for (const file of view.graph.files()) {
    const isFileMatch = matchesGlob(glob, (glob.includes('/') ? file.path : file.node.name).toLowerCase())
    if (isFileMatch && (!kind || kind === 'File')) found.push(file.node)
    for (const node of file.nodes) {
      if (node.kind !== (kind ?? 'Symbol') || !isListed(node)) continue
      const isMatch = glob.includes('/')
        ? isFileMatch && kind
        : matchesGlob(glob, (glob.includes('.') ? node.qualifiedName : node.name).toLowerCase())
      if (isMatch) found.push(node)
    }
  }
  if (found.length === 0 && pattern.endsWith('.*')) return byPattern(view, `${pattern.slice(0, -2)}*`, kind)
  return bestFirst(found, standingOf)
}

/** Never worse than the product of the two lengths, where a regular expression could take for ever. */
function matchesGlob(glob: string, text: string): boolean {
  let at = 0
  let star = -1
  for (let read = 0, resume = 0; read < text.length;) {
    if (glob[at] === '*') [star, resume] = [at++, read]
    else if (glob[at] === '?' || glob[at] === text[read]) [at, read] = [at + 1, read + 1]
    else if (star === -1) return false
    else [at, read] = [star + 1, ++resume]
  }
  while (glob[at] === '*') at++
  return at === glob.length
}

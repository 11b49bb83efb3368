import type { NodeKind } from '../Facts/Facts.ts'
import type { GraphFile, GraphNode } from '../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../Interface/WorkspaceView.ts'
import { nameParts, rankDefinitions, symbolsMeant } from './Names.ts'
import { isLocal, isTestCode, outermostLocalOwner } from './Nodes.ts'
import { filesMatching, folderMatching, workspacePath } from './Paths.ts'
import { search } from './Search.ts'
import { nearNames, spelledLike } from './Vocabulary.ts'
import { keywordsOf } from './Words.ts'

/** What a query is about. */
export interface Subject {
  /** Likeliest first; empty when nothing matches. */
  nodes: readonly GraphNode[]
  /** The line that was asked for. */
  line?: number
  /** Set instead of `nodes` when a folder is meant. */
  folder?: string
  /** Why the match is less than exact, or why there is none. */
  caveat?: string
  /** With no match, what may have been meant. */
  near?: readonly GraphNode[]
}

export const longestQuery = 1000

const idStart = /^(File|Symbol|Block|Test|DocSection):(?!:)/
const keyword =
  /^(?:(?:export|default|async|pub|new|function|class|interface|type|enum|struct|trait|const|let|def|func|fn)\s+)+(?=\S+$)/
const askingWords = new Set([
  'call',
  'calls',
  'called',
  'caller',
  'callers',
  'use',
  'uses',
  'used',
  'usage',
  'usages',
  'test',
  'tests',
  'definition',
  'class',
])

/** Reads a query as a model writes one: an id, a place, a name or a phrase. */
export function subjectOf(view: WorkspaceView, query: string, kinds: readonly NodeKind[]): Subject {
  const exact = exactSubject(view, query)
  if (exact) return exact
  const text = bare(query)
  if (idStart.test(text)) return lostId(view, text)
  return /\s/.test(text) ? phraseSubject(view, query, kinds) : looseSubject(view, text, kinds)
}

/** Only what the query names outright. */
export function exactSubject(view: WorkspaceView, query: string): Subject | undefined {
  const text = bare(query)
  const node = view.graph.node(query) ?? view.graph.node(text) ?? view.graph.file(text)?.node
  if (node) return { nodes: [node] }
  if (text === '' || idStart.test(text)) return undefined
  const symbols = text.includes('/') ? [] : symbolsMeant(view, text)
  return symbols.length > 0 ? { nodes: symbols } : placeSubject(view, text)
}

function bare(query: string): string {
  return query
    .trim()
    .replace(/^[`'"]+|[`'"]+$/g, '')
    .replace(/^([\w$.:#\s]*\w)(<.*>)?\(.*$/, '$1')
    .replace(keyword, '')
}

function placeSubject(view: WorkspaceView, text: string): Subject | undefined {
  const [, linePath, line] = /^(.+?)(?::L?|#L)(\d{1,9})(?:[-:,]L?\d+)?:?$/.exec(text) ?? []
  const atLine = linePath ? filesMatching(view, linePath) : []
  if (atLine.length > 0) return lineSubject(atLine, Number(line))

  const files = filesMatching(view, text)
  const folder = folderMatching(view, text)
  if (folder !== undefined && (files.length === 0 || folder === workspacePath(view, text))) return { nodes: [], folder }
  if (files.length > 0) return { nodes: files.map((file) => file.node) }

  const [, path, name] = /^(\S+\.\w+)(?:::?|#| )(.+)$/.exec(text) ?? []
  const holders = path ? filesMatching(view, path) : []
  const named = holders.flatMap((file) => file.nodes.filter((node) => `.${node.qualifiedName}`.endsWith(`.${name}`)))
  return named.length > 0 ? { nodes: rankDefinitions(view, named) } : undefined
}

function lineSubject(files: readonly GraphFile[], line: number): Subject {
  const long = files.filter((file) => line >= 1 && line <= file.node.endLine)
  if (long.length === 0) return { nodes: [files[0]!.node], caveat: `there is no line ${line} in this file` }
  const nodes = long.map((file) => {
    const documented = file.nodes.find(
      ({ docBlock }) => docBlock && docBlock.startLine <= line && line <= docBlock.endLine,
    )
    return outermostLocalOwner(documented ?? file.nodeAt(line))
  })
  return { nodes, line }
}

function lostId(view: WorkspaceView, id: string): Subject {
  const [, path = '', ...rest] = id.split(':')
  const name = nameParts(rest.join(':').replace(/(?<=\w)#\w+$/, '')).at(-1)
  const namesakes = name ? symbolsMeant(view, name) : []
  const near = [
    ...namesakes,
    ...(name && namesakes.length === 0 ? nearNodes(view, name) : []),
    ...filesMatching(view, path).map((file) => file.node),
  ]
  return { nodes: [], caveat: 'no node has this id', near }
}

/** One word that names nothing as it is written. */
function looseSubject(view: WorkspaceView, text: string, kinds: readonly NodeKind[]): Subject {
  if (/\/|\.[a-z]{1,4}(:\d+)?$/.test(text) && view.graph.symbolsNamed(nameParts(text).at(-1) ?? '').length === 0) {
    const name = text.slice(text.lastIndexOf('/') + 1).replace(/(\.\w+)?(:.*)?$/, '')
    const near = name === '' ? [] : filesMatching(view, name).map((file) => file.node)
    return {
      nodes: [],
      caveat: 'no indexed file or symbol matches',
      near: near.length > 0 ? near : nearNodes(view, name),
    }
  }
  const parts = nameParts(text)
  const name = parts.pop() ?? ''
  const owner = parts.at(-1)
  const namesakes = owner ? symbolsMeant(view, name) : []
  if (owner && namesakes.length > 0) {
    // A known type that lacks the member is a miss; an unknown qualifier may be a variable or an import's name.
    const isType = view.graph
      .symbolsNamed(owner)
      .some((node) => !isLocal(node) && node.form !== 'variable' && node.children.length > 0)
    if (isType) return { nodes: [], caveat: `${owner} has no known member ${name}`, near: namesakes }
    return {
      nodes: namesakes,
      caveat: `the qualifier ${owner} was not resolved, so the focus was chosen by the name ${name} alone`,
    }
  }
  const respelled = spelledLike(view, name)
  if (respelled.length > 0)
    return { nodes: respelled, caveat: `nothing is spelled ${name}; the focus is ${respelled[0]!.name}` }
  const hits = search(view, text, kinds)
  const isPlainWord = /^[\p{L}][\p{Ll}\p{Lo}-]*$/u.test(text)
  if (isPlainWord && hits.length > 0)
    return {
      nodes: hits.map(({ node }) => node),
      caveat: `nothing is named ${text}; the focus is the best match by words`,
    }
  const near = [
    ...nearNodes(view, name),
    ...hits
      .filter(({ missing }) => missing.length === 0)
      .slice(0, 3)
      .map(({ node }) => node),
  ]
  return { nodes: [], caveat: 'no symbol has this name', near: [...new Set(near)] }
}

function phraseSubject(view: WorkspaceView, phrase: string, kinds: readonly NodeKind[]): Subject {
  const tokens = phrase.split(/[\s,;]+/).map((token) => token.replace(/[?!.]+$/, ''))
  const codeLike = tokens.filter((token) => /^`|[a-z][A-Z]|\w[_./:#]+\w|\(\)/.test(token)).slice(0, 6)
  const named = codeLike.map((token) => exactSubject(view, token)?.nodes ?? []).filter((nodes) => nodes.length > 0)
  if (named.length > 0) return { nodes: [...new Set([...named.map((nodes) => nodes[0]!), ...named.flat()])] }

  const topics = keywordsOf(phrase).filter((word) => !askingWords.has(word))
  const only = topics.length === 1 ? tokens.find((token) => token.toLowerCase() === topics[0]) : undefined
  const symbols = only ? symbolsMeant(view, only).filter((node) => !isLocal(node) && !isTestCode(node)) : []
  if (symbols.length > 0) return { nodes: symbols }

  const hits = search(view, phrase, kinds)
  if (hits.length === 0) {
    const near = topics.slice(0, 4).flatMap((word) => nearNodes(view, word).slice(0, 2))
    return { nodes: [], caveat: 'no name, path or doc comment has these words', near: [...new Set(near)] }
  }
  const { missing } = hits[0]!
  const lack = missing.length > 0 ? `, and lacks: ${missing.join(', ')}` : ''
  return {
    nodes: hits.map(({ node }) => node),
    caveat: `the focus is the best match by words in names, paths and docs${lack}`,
  }
}

export function nearNodes(view: WorkspaceView, name: string): GraphNode[] {
  return nearNames(view, name).flatMap((near) => symbolsMeant(view, near).slice(0, 1))
}

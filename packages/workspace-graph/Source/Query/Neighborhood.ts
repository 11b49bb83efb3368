import type { Caller, CodeGraph, Edge, GraphFile, GraphNode } from '../Interface/CodeGraph.ts'
import { definitionsOf, symbolsInView, type Place } from './NeighborhoodAnchors.ts'

export type NeighborRole = 'definition' | 'doc' | 'caller' | 'reference' | 'importer' | 'test' | 'documentation'

export interface NeighborhoodEntry extends Place {
  readonly role: NeighborRole
  /** Identifiers and fixed words only: never a comment, a heading or a test's title. */
  readonly reason: string
  /** The qualified name of the symbol defined, called or documented; absent when the entry is about the file. */
  readonly symbol?: string
}

export interface NeighborhoodOptions {
  /** Only the symbols in these lines of the file. */
  readonly range?: { readonly startLine: number; readonly endLine: number }
  /** The symbol with this name, such as `charge` or `Gateway.capture`, wherever it is defined. */
  readonly symbol?: string
  /** Where a search for `symbol` matched, to tell apart definitions of one name. */
  readonly matches?: readonly Place[]
  /** Files to leave out, so that others take their places. The definition is never left out. */
  readonly omit?: (path: string) => boolean
}

/** An edge into one of the nodes asked about. */
interface Link extends Caller {
  readonly anchor: GraphNode
  readonly role: NeighborRole
}

const roleOrder: readonly NeighborRole[] = ['caller', 'reference', 'importer', 'test', 'documentation']
const identifier = /^[\p{ID_Continue}$#.]{1,80}$/u

/**
 * At most `limit` entries: the definition and its doc block, then one line for each file that calls, uses, tests or
 * documents it. A file that the graph does not know gives none; a known one gives at least its own.
 * A name with several definitions gives only those, since their neighbors cannot be told apart.
 */
export function neighborhood(
  graph: CodeGraph,
  path: string,
  limit: number,
  options: NeighborhoodOptions = {},
): NeighborhoodEntry[] {
  const file = graph.file(path)
  const subjects = subjectsOf(graph, file, options)
  if (subjects.length > 1) return subjects.slice(0, limit).map(([node]) => definitionEntry(node!))
  const anchors = subjects[0] ?? []
  if (anchors.length === 0) return file && limit > 0 ? [definitionEntry(file.node)] : []

  const byFile = new Map<GraphFile, Link[]>()
  for (const [from, links] of Map.groupBy(linksInto(graph, anchors), (link) => link.edge.from.file)) {
    if ((options.symbol !== undefined || from !== file) && !options.omit?.(from.path)) byFile.set(from, links)
  }
  const reach = filesReaching(byFile)
  const lead = leadOf(anchors, reach)
  const head = [definitionEntry(lead)]
  if (lead.docBlock && lead.kind === 'Symbol' && limit > 2) {
    head.push(entryAt(lead.docBlock, 'doc', `doc block of ${nameOf(lead)}`, lead))
  }
  const companions = choose(rank(byFile, lead, reach), limit - head.length)
  return [...head, ...companions.map(companionEntry)].slice(0, limit)
}

function subjectsOf(graph: CodeGraph, file: GraphFile | undefined, options: NeighborhoodOptions): GraphNode[][] {
  if (options.symbol !== undefined) return definitionsOf(graph, options.symbol, options.matches)
  if (!file) return []
  if (options.range) return [symbolsInView(file, options.range.startLine, options.range.endLine)]
  return [[...symbolsInView(file, 1, Infinity), file.node]]
}

function* linksInto(graph: CodeGraph, anchors: readonly GraphNode[]): Generator<Link> {
  for (const anchor of anchors) {
    const uses = graph.incoming(anchor).filter(({ kind }) => kind !== 'calls' && kind !== 'contains')
    for (const { edge, via } of [...graph.callers(anchor), ...uses.map((use): Caller => ({ edge: use }))]) {
      // A symbol's own body and doc comment are no neighbors, and a `tests` edge to a symbol repeats a call.
      const isOwn = edge.from === anchor.docBlock || contains(anchor, edge)
      if (!isOwn && (edge.kind !== 'tests' || anchor.kind === 'File')) yield { edge, via, anchor, role: roleOf(edge) }
    }
  }
}

function contains(node: GraphNode, { from, line }: Edge): boolean {
  return from.file === node.file && line >= node.startLine && line <= node.endLine
}

function roleOf({ kind, from }: Edge): NeighborRole {
  if (kind === 'documents' || from.kind === 'DocSection') return 'documentation'
  if (from.file.isTest || from.kind === 'Test') return 'test'
  if (kind === 'calls') return 'caller'
  return kind === 'imports' ? 'importer' : 'reference'
}

/** Lower is stronger: a direct call, an indirect one, any other use, then an edge to the file as a whole. */
function strengthOf({ edge, via, anchor }: Link): number {
  if (anchor.kind === 'File') return 3
  if (edge.kind !== 'calls') return 2
  return via ? 1 : 0
}

/** How widely each anchor is used. Calls count most, tests little, and a member less than what holds it. */
function filesReaching(byFile: ReadonlyMap<GraphFile, Link[]>): Map<GraphNode, number> {
  const reach = new Map<GraphNode, number>()
  for (const links of byFile.values()) {
    const counted = new Set<GraphNode>()
    for (const { anchor, edge, role } of links) {
      if (counted.has(anchor) || anchor.kind === 'File') continue
      counted.add(anchor)
      const weight = (edge.kind === 'calls' ? 8 : 1) * (role === 'test' ? 1 : 4) * (isMember(anchor) ? 1 : 2)
      reach.set(anchor, (reach.get(anchor) ?? 0) + weight)
    }
  }
  return reach
}

function isMember(node: GraphNode): boolean {
  return node.parent?.kind === 'Symbol'
}

/** The most widely used anchor; the file itself where only imports lead here. */
function leadOf(anchors: readonly GraphNode[], reach: ReadonlyMap<GraphNode, number>): GraphNode {
  const fallback = anchors.find((node) => node.kind === 'File') ?? anchors[0]!
  return anchors.reduce((lead, node) => ((reach.get(node) ?? 0) > (reach.get(lead) ?? 0) ? node : lead), fallback)
}

/** Each file's best link, strongest file first. */
function rank(byFile: ReadonlyMap<GraphFile, Link[]>, lead: GraphNode, reach: ReadonlyMap<GraphNode, number>): Link[] {
  const compare = (a: Link, b: Link): number =>
    strengthOf(a) - strengthOf(b) || (reach.get(b.anchor) ?? 0) - (reach.get(a.anchor) ?? 0)
  const stem = stemOf(lead.file.path)
  const files = [...byFile].map(([file, links]) => ({
    file,
    best: links.reduce((best, link) => ((compare(link, best) || link.edge.line - best.edge.line) < 0 ? link : best)),
    uses: links.length,
    isNamesake: file !== lead.file && stemOf(file.path) === stem,
  }))
  files.sort(
    (a, b) =>
      Number(b.isNamesake && b.file.isTest) - Number(a.isNamesake && a.file.isTest) ||
      Number(a.file === lead.file) - Number(b.file === lead.file) ||
      compare(a.best, b.best) ||
      b.uses - a.uses ||
      (a.file.path < b.file.path ? -1 : 1),
  )
  return files.map(({ best }) => best)
}

/** `charge` for `src/charge.ts`, `test/charge.test.ts`, `test_charge.py` and `charge_test.go`. */
function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/^test_|(_test|Test)?\..*$/g, '')
}

/** The best user, test and document each get a place before any role gets a second. Tests get at most two. */
function choose(ranked: readonly Link[], places: number): Link[] {
  const tests = ranked.filter((link) => link.role === 'test')
  const documents = ranked.filter((link) => link.role === 'documentation')
  const others = ranked.filter((link) => link.role !== 'test' && link.role !== 'documentation')
  // A bare import says little, so importers appear only where nothing calls or uses a symbol.
  const users = others[0]?.role === 'importer' ? others.slice(0, 3) : others.filter((link) => link.role !== 'importer')
  const wanted = [users[0], tests[0], documents[0], ...users.slice(1, 3), tests[1], ...users.slice(3), documents[1]]
  return wanted
    .filter((link) => link !== undefined)
    .slice(0, Math.max(0, places))
    .sort((a, b) => roleOrder.indexOf(a.role) - roleOrder.indexOf(b.role))
}

/** A member may be named by any string, and such text must not reach a model as if it were ours. */
function nameOf(node: GraphNode): string {
  if (node.kind === 'File') return 'this file'
  return identifier.test(node.qualifiedName) ? node.qualifiedName : `the ${node.form} at line ${node.startLine}`
}

function entryAt(node: GraphNode, role: NeighborRole, reason: string, about: GraphNode): NeighborhoodEntry {
  const symbol = about.kind === 'Symbol' ? { symbol: about.qualifiedName } : {}
  return { path: node.file.path, line: node.startLine, role, reason, ...symbol }
}

function definitionEntry(node: GraphNode): NeighborhoodEntry {
  return entryAt(node, 'definition', node.kind === 'File' ? 'this file' : `defines ${nameOf(node)}`, node)
}

function companionEntry(link: Link): NeighborhoodEntry {
  return { ...entryAt(link.edge.from, link.role, reasonOf(link), link.anchor), line: link.edge.line }
}

function reasonOf({ edge, via, anchor, role }: Link): string {
  const name = nameOf(anchor)
  if (role === 'documentation') return `documents ${name}`
  const subject = role === 'test' ? 'test ' : ''
  if (anchor.kind === 'File') return `${subject}${edge.kind === 'references' ? 'uses' : 'imports'} ${name}`
  if (edge.kind !== 'calls') return `${subject}${edge.relation ?? 'uses'} ${name}`
  if (via === 'alias') return `${subject}calls ${nameOf(edge.to)}, an alias of ${name}`
  if (via === 'interface') return `${subject}calls ${nameOf(edge.to)}, which ${name} implements`
  return `${subject}calls ${name}`
}

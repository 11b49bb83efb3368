import { Flag } from '../../Facts/Facts.ts'
import type { Direction, Relation } from '../../Interface/Answers.ts'
import type { CodeGraph, Edge, EdgeKind, GraphFile, GraphNode } from '../../Interface/CodeGraph.ts'
import type { Wire } from '../../Interface/Wiring.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { bestFirst, descendantsOf, isLocal, isTestCode, isWithin, remoteness, testAround } from '../Nodes.ts'
import { filesUnder, folderOf } from '../Paths.ts'
import { perRevisionOf } from '../Revision.ts'
import { addWiresFrom, addWiresInto } from './Wires.ts'

/** What qualifies a link. `to` names the part of the subject that is reached; `through`, what lies between. */
export type Remark =
  | { kind: 'alias' | 'interface' | 'to' | 'to any constructor' | 'through' | 'as'; node: GraphNode }
  | { kind: 'uses'; count: number }
  | { kind: 'wire'; via: string }
  | { kind: 'library middleware'; names: readonly string[] }
  | { kind: 'global middleware'; nodes: readonly GraphNode[] }

/** One neighbor in one relation. `lines` are in the neighbor's file. */
export interface Link {
  relation: Relation
  node: GraphNode
  lines: number[]
  remarks: readonly Remark[]
  /** Where the neighbor uses the subject in some other way than its relation and remarks say. */
  otherLines?: number[]
  /** Where it is wired: the route or event if its relation shows that, and the edges behind it. */
  label?: string | undefined
  wires?: Wire[]
}

/** The edges behind each relation, in the order in which they are listed. */
export const edgeOf: Partial<Record<Relation, { kind: EdgeKind; direction: Direction }>> = {
  'called by': { kind: 'calls', direction: 'in' },
  route: { kind: 'wires', direction: 'in' },
  'listens to': { kind: 'wires', direction: 'in' },
  'requested by': { kind: 'wires', direction: 'in' },
  'triggered by': { kind: 'wires', direction: 'in' },
  'injected into': { kind: 'wires', direction: 'in' },
  guards: { kind: 'wires', direction: 'in' },
  'implemented by': { kind: 'references', direction: 'in' },
  'overridden by': { kind: 'references', direction: 'in' },
  'extended by': { kind: 'references', direction: 'in' },
  'imported by': { kind: 'imports', direction: 'in' },
  'used by': { kind: 'references', direction: 'in' },
  'exported by': { kind: 'references', direction: 'in' },
  'documented in': { kind: 'documents', direction: 'in' },
  'tested by': { kind: 'tests', direction: 'in' },
  'member of': { kind: 'contains', direction: 'in' },
  'alias of': { kind: 'references', direction: 'out' },
  implements: { kind: 'references', direction: 'out' },
  overrides: { kind: 'references', direction: 'out' },
  extends: { kind: 'references', direction: 'out' },
  tests: { kind: 'tests', direction: 'out' },
  calls: { kind: 'calls', direction: 'out' },
  'guarded by': { kind: 'wires', direction: 'out' },
  'is given': { kind: 'wires', direction: 'out' },
  registers: { kind: 'wires', direction: 'out' },
  requests: { kind: 'wires', direction: 'out' },
  triggers: { kind: 'wires', direction: 'out' },
  documents: { kind: 'documents', direction: 'out' },
  imports: { kind: 'imports', direction: 'out' },
  uses: { kind: 'references', direction: 'out' },
  contains: { kind: 'contains', direction: 'out' },
}

function areAlike(one: readonly Remark[], other: readonly Remark[]): boolean {
  const about = (remark: Remark): string => ('node' in remark ? remark.node.qualifiedName : '')
  return (
    one.length === other.length &&
    one.every((remark, at) => remark.kind === other[at]!.kind && about(remark) === about(other[at]!))
  )
}

/** Gathers links, one for each relation and neighbor. */
export class Links {
  private readonly byRelation = new Map<Relation, Map<GraphNode, Link>>()
  private readonly seen = new Map<Link, Set<number>>()

  /** Without a `line`, the link points at the neighbor's definition. */
  add(relation: Relation, node: GraphNode, line?: number, remarks: readonly Remark[] = []): void {
    const group = this.byRelation.get(relation) ?? new Map<GraphNode, Link>()
    const link = group.get(node) ?? { relation, node, lines: [], remarks }
    this.byRelation.set(relation, group.set(node, link))
    const at = line ?? (node.kind === 'File' ? undefined : node.startLine)
    if (at === undefined || this.seen.get(link)?.has(at)) return
    this.seen.set(link, (this.seen.get(link) ?? new Set()).add(at))
    // Direct and indirect lines would read as one kind under one note.
    if (areAlike(link.remarks, remarks)) link.lines.push(at)
    else (link.otherLines ??= []).push(at)
  }

  has(relation: Relation, node: GraphNode): boolean {
    return this.byRelation.get(relation)?.has(node) ?? false
  }

  groups(): Map<Relation, Link[]> {
    return new Map(Array.from(this.byRelation, ([relation, links]) => [relation, [...links.values()]]))
  }
}

/** What reaches a node, by relation, each best first. */
export const linksInto = perRevisionOf((view, node: GraphNode): Map<Relation, Link[]> => {
  const { graph } = view
  const links = new Links()
  // Through a barrel, or within a package, a file's callers are not its importers.
  const symbols =
    node.kind === 'File' ? node.file.nodes.filter((each) => each.kind === 'Symbol' && !isLocal(each)) : [node]
  // `new X()` points at the class, and runs its constructor.
  const isConstructor = node.parent?.kind === 'Symbol' && node.form === 'constructor'
  const isOverloaded = isConstructor && node.parent!.children.filter(({ name }) => name === node.name).length > 1
  for (const callee of isConstructor ? [node, node.parent!] : symbols) {
    for (const { edge, via } of graph.callers(callee)) {
      if (node.kind === 'File' && edge.from.file === node.file) continue
      const test = isTestCode(node) ? undefined : testAround(edge.from)
      const part: Remark[] = callee === node ? [] : [{ kind: isOverloaded ? 'to any constructor' : 'to', node: callee }]
      const remarks = via ? [{ kind: via, node: edge.to }] : part
      links.add(test ? 'tested by' : 'called by', test ?? edge.from, edge.line, remarks)
    }
  }
  const isMember = node.kind === 'Symbol' && node.qualifiedName !== node.name
  for (const member of isMember ? graph.implementations(node) : []) {
    links.add(node.flags & Flag.Abstract ? 'implemented by' : 'overridden by', member)
  }
  for (const edge of graph.incoming(node)) addIncoming(links, edge)
  for (const other of mergedWith(graph, node)) {
    const remarks = [{ kind: 'as', node: other } as const]
    for (const { kind, from, line } of graph.incoming(other)) {
      if ((kind !== 'calls' && kind !== 'references') || isWithin(from, node) || isWithin(from, other)) continue
      const test = isTestCode(node) ? undefined : testAround(from)
      links.add(test ? 'tested by' : kind === 'calls' ? 'called by' : 'used by', test ?? from, line, remarks)
    }
  }
  const groups = links.groups()
  addWiresInto(view, groups, node)
  for (const [relation, group] of groups) groups.set(relation, filesFirst(group, node))
  return groups
})

const MERGING = new Set(['interface', 'type', 'namespace'])

/** A type and a value that one scope declares under one name are one thing to whoever imports or renames it. */
function mergedWith(graph: CodeGraph, node: GraphNode): GraphNode[] {
  if (node.kind !== 'Symbol') return []
  const isBeside = (other: GraphNode): boolean =>
    other.parent === node.parent && other.qualifiedName === node.qualifiedName
  return graph
    .symbolsNamed(node.name)
    .filter(
      (other) => other.form !== node.form && isBeside(other) && (MERGING.has(other.form) || MERGING.has(node.form)),
    )
}

function addIncoming(links: Links, { kind, from, to, line, relation }: Edge): void {
  if (kind === 'contains') links.add('member of', from)
  else if (kind === 'imports') links.add(from.file.isTest && !to.file.isTest ? 'tested by' : 'imported by', from, line)
  else if (kind === 'documents' && from !== to.docBlock) links.add('documented in', from, line)
  else if (
    kind === 'references' &&
    !isWithin(from, to) &&
    !isMemberApart(from, to) &&
    !links.has('overridden by', from)
  ) {
    const test = isTestCode(to) ? undefined : testAround(from)
    if (test) links.add('tested by', test, line)
    else if (from.kind === 'File' && from.file !== to.file && !from.file.isTest && from.file.language.reexports)
      links.add('exported by', from, line)
    else if (relation) links.add(relation === 'extends' ? 'extended by' : 'implemented by', from, line)
    else links.add('used by', from, line)
  }
}

/** A method names its own type as its receiver, which is no news. */
function isMemberApart({ form, file, name, qualifiedName }: GraphNode, type: GraphNode): boolean {
  return (
    form === 'method' &&
    file === type.file &&
    qualifiedName === `${type.qualifiedName}.${name}` &&
    type.form === 'struct'
  )
}

/** What a node reaches, from its body too, by relation, each best first. */
export const linksFrom = perRevisionOf((view, node: GraphNode): Map<Relation, Link[]> => {
  const { graph } = view
  const links = new Links()
  const original = graph.aliasTarget(node)
  const inherited = graph.overridden(node)
  if (original) links.add('alias of', original)
  for (const member of inherited) links.add(member.flags & Flag.Abstract ? 'implements' : 'overrides', member)
  for (const child of bestFirst([...node.children, ...membersApart(view, node)], prominence))
    if (!isLocal(child) || child.kind === 'Test') links.add('contains', child)

  const edges = edgesFromBody(graph, node).filter(({ to }) => to !== original && !inherited.includes(to))
  for (const { kind, to } of edges) if (kind === 'tests') links.add('tests', to)
  for (const { kind, to } of edges) if (kind === 'calls' && !links.has('tests', to)) links.add('calls', to)
  for (const { kind, from, to, relation } of edges) {
    if (kind === 'imports' || kind === 'documents') links.add(kind, to)
    else if (relation && from === node) links.add(relation, to)
    else if (
      kind === 'references' &&
      !(['calls', 'tests', 'extends', 'implements'] as const).some((each) => links.has(each, to))
    )
      links.add('uses', to)
  }
  const groups = links.groups()
  for (const [relation, group] of groups) {
    if (relation !== 'contains')
      groups.set(
        relation,
        bestFirst(group, (link) => Number(link.node.file !== node.file) - 2 * Number(link.node.form === 'property')),
      )
  }
  addWiresFrom(groups, edges)
  return groups
})

/** The methods that are declared outside their type. */
export function membersApart(view: WorkspaceView, type: GraphNode): GraphNode[] {
  const { file, parent, qualifiedName } = type
  if (type.kind !== 'Symbol' || isLocal(type) || !['struct', 'enum', 'type'].includes(type.form)) return []
  const folder = folderOf(file.path)
  const isInPackage = (other: GraphFile): boolean =>
    other !== file &&
    other.language === file.language &&
    other.isTest === file.isTest &&
    folderOf(other.path) === folder
  const others = file.language.spreadsMethods ? filesUnder(view, folder).filter(isInPackage) : []
  return [parent!, ...others.map((other) => other.node)]
    .flatMap((holder) => holder.children)
    .filter((node) => node.kind === 'Symbol' && node.qualifiedName === `${qualifiedName}.${node.name}`)
}

function edgesFromBody(graph: CodeGraph, node: GraphNode): readonly Edge[] {
  // A file's symbols speak for themselves; a function's locals and a class's members do not.
  if (node.kind === 'File') return graph.outgoing(node).filter(({ to }) => to.file !== node.file)
  const body = [node, ...descendantsOf(node)]
  const edges =
    body.length > 200
      ? graph.edgesOf(node.file).filter(({ from }) => isWithin(from, node))
      : body.flatMap((part) => graph.outgoing(part))
  return edges
    .filter(({ to }) => !isWithin(to, node) || (node.form === 'comment' && to === node.parent))
    .toSorted((one, other) => one.line - other.line)
}

export function prominence(node: GraphNode): number {
  if (node.kind !== 'Symbol') return node.kind === 'Block' ? -1 : 2
  const isData = ['property', 'type', 'interface'].includes(node.form)
  return (node.flags & Flag.Exported ? 2 : 0) + Number(!isData)
}

/** One link from each file before a second from any: another file is news, another line in the same one is not. */
export function filesFirst(links: readonly Link[], subject: GraphNode): Link[] {
  const isNamedFor = (text: string): boolean => text.includes(subject.name)
  const files = bestFirst(
    Map.groupBy(links, (link) => link.node.file),
    ([file, own]) => {
      const isDirect = own.some(({ remarks: [first] }) => first?.kind !== 'alias' && first?.kind !== 'interface')
      const standing = -remoteness(file) * 1000 - (file === subject.file ? 500 : 0) + (isDirect ? 200 : 0)
      return standing + closeness(file, subject) + Math.min(own.length, 9) * 10
    },
  )
  const ranked = files.flatMap(([, own]) =>
    bestFirst(
      own,
      (link) =>
        Number(link.node.kind === 'Test') * 4 +
        Number(link.remarks.length === 0) * 2 +
        Number(isNamedFor(link.node.name)),
    ).map((link, round) => ({
      link,
      round,
    })),
  )
  return bestFirst(ranked, ({ round }) => -round).map(({ link }) => link)
}

/** 100 for a file named after the subject or its file, plus up to 9 for the folders that they share. */
export function closeness({ node: { name }, path }: GraphFile, subject: GraphNode): number {
  const stem = subject.file.node.name.split('.', 1)[0]!.toLowerCase()
  const isCompanion = name.toLowerCase().includes(stem) || name.includes(subject.name)
  return (isCompanion ? 100 : 0) + Math.min(9, sharedFolders(path, subject.file.path))
}

function sharedFolders(one: string, other: string): number {
  let shared = 0
  for (let at = 0; at < one.length && one[at] === other[at]; at++) if (one[at] === '/') shared++
  return shared
}

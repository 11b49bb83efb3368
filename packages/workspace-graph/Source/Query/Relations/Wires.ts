import type { Relation } from '../../Interface/Answers.ts'
import type { Edge, GraphNode } from '../../Interface/CodeGraph.ts'
import { isWire, type Endpoint, type Route, type Wire, type WireRole } from '../../Interface/Wiring.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { isTestCode, testAround } from '../Nodes.ts'
import { perRevision } from '../Revision.ts'
import type { Link, Remark } from './Relations.ts'

type Groups = Map<Relation, Link[]>

/** How each end of a wire stands to the other: first its source to its target, then the reverse. */
const relationsOf: Record<WireRole, readonly [incoming: Relation, outgoing: Relation]> = {
  route: ['route', 'registers'],
  listener: ['listens to', 'registers'],
  request: ['requested by', 'requests'],
  event: ['triggered by', 'triggers'],
  middleware: ['guards', 'guarded by'],
  injection: ['injected into', 'is given'],
  call: ['called by', 'calls'],
}

/** Where the label says what neither end's name does. */
const labelled = new Set<Relation>(['route', 'listens to', 'registers', 'requests', 'triggers', 'guards'])

function remarksOn({ via, role, endpoint }: Wire): Remark[] {
  const middleware = role === 'route' ? (endpoint as Route).middleware : []
  const names = middleware.filter(({ node }) => !node).map(({ name }) => name)
  return [{ kind: 'wire', via }, ...(names.length > 0 ? [{ kind: 'library middleware', names } as const] : [])]
}

function add(groups: Groups, relation: Relation, node: GraphNode, line: number, wire: Wire): void {
  const label = labelled.has(relation) ? wire.label : undefined
  if (!groups.has(relation)) groups.set(relation, [])
  const group = groups.get(relation)!
  // Wires come in the order of their files, so the same neighbor is among the last.
  const known = group.slice(-20).find((link) => link.node === node && link.label === label && link.wires)
  if (!known) group.push({ relation, node, lines: [line], remarks: remarksOn(wire), label, wires: [wire] })
  else {
    known.wires!.push(wire)
    if (!known.lines.includes(line)) known.lines.push(line)
  }
}

/** A wire says more than the plain use on its line, so that one goes. */
function withoutPlainUses(groups: Groups, relations: readonly Relation[], isTold: (link: Link) => boolean): void {
  for (const relation of relations) {
    const kept = groups.get(relation)?.filter((link) => link.wires ?? !isTold(link)) ?? []
    if (kept.length > 0) groups.set(relation, kept)
    else groups.delete(relation)
  }
}

const wiredCalls = perRevision(({ graph }) =>
  Map.groupBy(
    graph.wiring().wires.filter(({ role }) => role === 'call'),
    ({ from }) => from,
  ),
)

/** Adds the wires among a node's incoming edges. */
export function addWiresInto(view: WorkspaceView, groups: Groups, target: GraphNode): void {
  const wires = view.graph.incoming(target).filter(isWire)
  for (const wire of wires) {
    const { role, from, to, line } = wire
    const isUse = role === 'request' || role === 'event' || role === 'call'
    const test = isUse && !isTestCode(to) ? testAround(from) : undefined
    add(groups, test ? 'tested by' : relationsOf[role][0], test ?? from, line, wire)
  }
  const told = new Set(wires.map(({ from, line }) => `${from.file.path}:${line}`))
  withoutPlainUses(groups, ['used by'], ({ node, lines }) =>
    lines.every((line) => told.has(`${node.file.path}:${line}`)),
  )
  // Once it is known which implementation is injected, a call through the interface reaches no other.
  withoutPlainUses(groups, ['called by'], ({ node, lines, remarks: [first] }) => {
    if (first?.kind !== 'interface') return false
    const wired =
      wiredCalls(view)
        .get(node)
        ?.filter(({ to }) => to.name === first.node.name) ?? []
    return lines.every((line) => wired.some((edge) => edge.line === line))
  })
}

export function addWiresFrom(groups: Groups, edges: readonly Edge[]): void {
  const wires = edges.filter(isWire)
  for (const wire of wires)
    add(
      groups,
      relationsOf[wire.role][1],
      wire.to,
      (wire.role !== 'middleware' && wire.endpoint?.span?.[0]) || wire.to.startLine,
      wire,
    )
  const told = new Set(wires.map(({ to }) => to))
  withoutPlainUses(groups, ['uses'], ({ node }) => told.has(node))
}

/** Of a node that holds several handlers, only what concerns one. `reached` is what that one's lines use. */
export function narrowedTo(
  groups: ReadonlyMap<Relation, Link[]>,
  endpoint: Endpoint,
  reached: ReadonlySet<GraphNode>,
): Groups {
  const { span, node } = endpoint
  const concerns = (wire: Wire): boolean =>
    wire.endpoint === endpoint ||
    (wire.role !== 'middleware' && wire.from === node && reached.has(wire.to) && wire.to !== node)
  const isKept = (link: Link): boolean => (link.wires ? link.wires.some(concerns) : reached.has(link.node))
  const isOwn = ({ wires }: Link): number => Number(wires?.some((wire) => wire.endpoint === endpoint) ?? false)
  const narrowed = (links: Link[]): Link[] =>
    span ? links.filter(isKept) : links.toSorted((one, other) => isOwn(other) - isOwn(one))
  return new Map(Array.from(groups, ([relation, links]) => [relation, narrowed(links)]))
}

import { checkpoint } from '../../../Base/Checkpoint.ts'
import { Flag } from '../../../Facts/Facts.ts'
import type { Edge, GraphFile, GraphNode } from '../../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../../Interface/WorkspaceView.ts'
import { perRevisionOf } from '../../Revision.ts'
import { testsByFile } from './ByFile.ts'
import { Flow, Stop } from './Flow.ts'
import {
  callsOnLoad,
  isCallable,
  isDeferred,
  isImmediate,
  isRegistered,
  isScriptOnly,
  runsOnConstruction,
  runsOnLoad,
} from './Loading.ts'
import { needsNaming, ownerOf, runsOnDefinition } from './Members.ts'
import { governedBy, isRunnable } from './Runners.ts'
import { stepsOf, type Trail } from './Trail.ts'
import { fallbackUses, startersOf, unprovedUses, wholeUsers, type Use } from './UnprovedUsers.ts'

/** Past this many definitions a change reaches most of a workspace, and files say so at a fraction of the cost. */
const mostFollowed = 3000

/**
 * `runs`: calling the node runs changed code, by proved calls alone. `holds`: it may, or hands on something that does.
 * Only the first, met at the top of a file, is taken to run on import.
 */
type Bond = 'runs' | 'holds'

export interface Spread {
  tests: Map<GraphFile, Trail>
  /** The definitions at which a change left the reach of edges, so that the importers of their files count. */
  escapes: GraphNode[]
}

const testsLoading = perRevisionOf(
  (view, { path }: GraphFile) => testsByFile(view, [{ path, trail: { at: path }, isChanged: false }], true).tests,
)

const isType = ({ form }: GraphNode): boolean => form === 'type' || form === 'interface'

/**
 * The tests that can reach these definitions; undefined when there is too much to follow. A use of a method's name with
 * no proved target counts only for the tests that reach its class too. If names lead too far, the class alone decides.
 */
export function testsByDefinition(view: WorkspaceView, seeds: ReadonlyMap<GraphNode, Trail>): Spread | undefined {
  return new Tracer(view, true).trace(seeds) ?? new Tracer(view, false).trace(seeds)
}

class Tracer {
  private readonly view: WorkspaceView
  private readonly followsNames: boolean
  private readonly flow = new Flow()
  private readonly stops = new Map<GraphNode, Stop>()
  private readonly bonds = new Map<GraphNode, Bond>()
  private readonly queue: { node: GraphNode; bond: Bond }[] = []
  private readonly loads = new Map<GraphFile, Stop>()
  /** For each of those stops, the way from its file to each test that loads it. */
  private readonly importers = new Map<Stop, Map<GraphFile, Trail>>()

  constructor(view: WorkspaceView, followsNames: boolean) {
    this.view = view
    this.followsNames = followsNames
  }

  trace(seeds: ReadonlyMap<GraphNode, Trail>): Spread | undefined {
    const change = new Stop()
    for (const node of seeds.keys()) change.takeFrom(this.reach(node, isCallable(node) ? 'runs' : 'holds'))
    let followed = 0
    for (const { node, bond } of this.queue) {
      if (++followed > mostFollowed) return undefined
      checkpoint()
      this.follow(node, bond)
    }
    for (const [file, stop] of this.loads) {
      const tests = testsLoading(this.view, file)
      this.importers.set(stop, tests)
      for (const test of tests.keys()) this.flow.start(stop, test)
    }
    this.flow.settle()

    const tests = new Map<GraphFile, Trail>()
    const escapes = new Set<GraphNode>()
    for (const [test, way] of this.flow.waysTo(change)) {
      const nodes = way.flatMap(({ node }) => node ?? [])
      const byFile = this.importers.get(way.at(-1)!)?.get(test)
      if (byFile) escapes.add(nodes.at(-1)!)
      const steps = [...nodes.slice(1).map(({ id }) => id), ...(byFile ? stepsOf(byFile).slice(1) : [])]
      tests.set(
        test,
        steps.reduce((from, at): Trail => ({ at, from }), seeds.get(nodes[0]!)!),
      )
    }
    return { tests, escapes: [...escapes] }
  }

  private reach(node: GraphNode, bond: Bond): Stop {
    if (!this.stops.has(node)) this.stops.set(node, new Stop(node))
    const stop = this.stops.get(node)!
    const known = this.bonds.get(node)
    if (known === 'runs' || known === bond) return stop
    this.bonds.set(node, bond)
    const { file } = node
    if (isRunnable(this.view, file)) {
      this.flow.start(stop, file)
      // Most test files lend nothing to others, and need no further look.
      if (file.isTest && ((node.form === 'test' && node.parent === file.node) || this.isLeaf(file))) return stop
    }
    if (node.kind === 'File' || node.kind === 'Block' || governedBy(this.view, file.path) !== undefined)
      stop.takeFrom(this.loadOf(file))
    else this.queue.push({ node, bond })
    return stop
  }

  /** The stop for a use. What only a script's main part uses is run by whoever starts the script. */
  private reachUse({ from, line }: Use, bond: Bond = 'holds'): Stop {
    if (!isScriptOnly(this.view, from.file, line)) return this.reach(from, bond)
    const stop = new Stop(from)
    for (const starter of startersOf(this.view, from.file)) stop.takeFrom(this.reach(starter, 'holds'))
    return stop
  }

  private isLeaf(file: GraphFile): boolean {
    return file.language.needsImports === true && this.view.graph.importers(file).length === 0
  }

  private loadOf(file: GraphFile): Stop {
    if (!this.loads.has(file)) this.loads.set(file, new Stop())
    return this.loads.get(file)!
  }

  private follow(node: GraphNode, bond: Bond): void {
    const { view } = this
    const stop = this.stops.get(node)!
    const uses = this.usesOf(node)
    for (const edge of uses) this.cross(stop, edge, bond)
    const owner = ownerOf(view, node)
    if (owner) {
      if (bond === 'runs' && runsOnDefinition(view, node, owner)) stop.takeFrom(this.loadOf(node.file))
      const users = this.followsNames && needsNaming(view, node, owner) ? this.indirectUses(node) : undefined
      // A member that nothing is seen to name is called in some way that cannot be seen.
      if (!users || [...uses, ...users].every(({ from }) => from === node))
        return stop.takeFrom(this.reach(owner, owner.form === 'class' && runsOnConstruction(node) ? bond : 'holds'))
      if (users.length === 0) return
      const named = this.flow.behind(this.reach(owner, 'holds'))
      for (const use of users) named.takeFrom(this.reachUse(use))
      return stop.takeFrom(named)
    }
    for (const use of this.indirectUses(node)) stop.takeFrom(this.reachUse(use))
    for (const from of wholeUsers(view, node)) stop.takeFrom(this.reachUse({ from, line: from.startLine }))
    // Importing a module runs its fallback, but only a name that it lacks gets what the fallback holds.
    if (bond === 'holds' && node.name === node.file.language.changes?.fallbackMember)
      for (const use of fallbackUses(view, node.file)) stop.takeFrom(this.reachUse(use))
    else if (this.escapes(node, uses)) stop.takeFrom(this.loadOf(node.file))
    // A class that nothing names is found through its base.
    if (uses.length === 0)
      for (const { relation, to } of view.graph.outgoing(node)) if (relation) stop.takeFrom(this.reach(to, 'holds'))
  }

  private usesOf(node: GraphNode): Edge[] {
    return this.view.graph.incoming(node).filter(({ kind, from }) => {
      if (kind === 'documents' || kind === 'contains' || kind === 'tests') return false
      // An import or a re-export only passes a name on, and a type that mentions a value runs none of it.
      if (from.kind === 'File' && kind === 'references' && !from.file.isTest) return false
      return isType(node) || !from.file.language.needsImports || !(isType(from) || (from.parent && isType(from.parent)))
    })
  }

  private indirectUses(node: GraphNode): Use[] {
    const { view } = this
    return [...view.graph.overridden(node).flatMap((base) => this.usesOf(base)), ...unprovedUses(view, node)]
  }

  private cross(stop: Stop, edge: Edge, bond: Bond): void {
    const { view } = this
    const { from, to, line, relation } = edge
    if (relation === 'extends') return stop.takeFrom(this.reachUse(edge, bond))
    const isRun = bond === 'runs' && isImmediate(view, edge)
    if (isRun && runsOnLoad(view, from, line, to.name) && !isScriptOnly(view, from.file, line)) {
      const place = new Stop(from)
      place.takeFrom(this.loadOf(from.file))
      stop.takeFrom(place)
    }
    const passesOn = isRun && (isCallable(from) || runsOnConstruction(from)) && !isDeferred(view, from, line, to.name)
    stop.takeFrom(this.reachUse(edge, passesOn ? 'runs' : 'holds'))
  }

  /** Whether something that no edge shows may get hold of a top-level definition. */
  private escapes(node: GraphNode, uses: readonly Edge[]): boolean {
    const { view } = this
    const { file, name } = node
    if (isRegistered(view, node)) {
      // The tests that ask for a fixture are wired to it.
      const head = view.lines(file.path)?.slice(node.startLine - 1, node.startLine + 3) ?? []
      return !file.isTest || !uses.some(({ kind }) => kind === 'wires') || head.some((line) => line.includes('autouse'))
    }
    if (uses.length > 0) return false
    return (
      file.language.changes?.implicit?.test(name) ||
      (!isCallable(node) && callsOnLoad(view, node) && !(node.flags & Flag.Exported))
    )
  }
}

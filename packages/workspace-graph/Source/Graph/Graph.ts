import { Role, Site, type FileFacts } from '../Facts/Facts.ts'
import type { Caller, CodeGraph, Edge, GraphFile, GraphNode, LinkCounts } from '../Interface/CodeGraph.ts'
import type { MutableCodeGraph, NameUse, UnresolvedCall } from '../Interface/CodeGraph.ts'
import type { Language } from '../Interface/Language.ts'
import { languageOf } from '../Language/Languages.ts'
import type { Arity, Verdict } from '../Interface/Verdict.ts'
import { Dispatch } from './Dispatch.ts'
import { Edges } from './Edges.ts'
import { FileIndex } from '../Program/FileIndex.ts'
import { Wirer, Wires, type Wired } from './Wires.ts'
import type { Wiring } from '../Interface/Wiring.ts'
import { Linker } from './Linker.ts'
import { usesIn } from './NameUses.ts'
import { arityOf, membersNamed, verdictsIn } from './Verdicts.ts'
import type { Node } from '../Program/Node.ts'
import { Popularity } from './Popularity.ts'
import { SourceFile } from '../Program/SourceFile.ts'

/** All that is derived from more than one file. Any change drops it whole. */
interface Links {
  linker: Linker
  edges: Edges
  dispatch: Dispatch
  wirer?: Wirer
  wires?: Wires | undefined
  popularity?: Popularity
}

function linksOf(index: FileIndex, linker: Linker): Links {
  const edges = new Edges(index, linker)
  return { linker, edges, dispatch: new Dispatch(edges, linker) }
}

export class Graph implements MutableCodeGraph {
  private readonly index: FileIndex
  private current: Links | undefined
  /** The last wiring that was worked out, which may outlive a change. */
  private wired: Wired | undefined

  constructor(root: string | FileIndex) {
    this.index = typeof root === 'string' ? new FileIndex(root) : root
  }

  private get links(): Links {
    return (this.current ??= linksOf(this.index, new Linker(this.index)))
  }

  private get wirer(): Wirer {
    return (this.links.wirer ??= new Wirer({ graph: this, index: this.index, linker: this.links.linker }, this.wired))
  }

  private get wires(): Wires {
    this.wireUntil(Infinity)
    return this.links.wires!
  }

  get manifests(): readonly string[] {
    return this.index.imports.manifests
  }

  set(path: string, version: string, facts: FileFacts): void {
    const language = languageOf(facts.ending ?? path)
    if (!language) throw new Error(`${path} is in no language that the graph covers`)
    this.index.set(new SourceFile(path, version, language, facts))
    this.current = undefined
  }

  delete(path: string): void {
    this.index.delete(path)
    this.current = undefined
  }

  setManifests(paths: readonly string[]): void {
    this.index.setManifests(paths)
    this.current = undefined
  }

  setPrelude(language: Language, facts: FileFacts): void {
    this.index.setPrelude(language, facts)
    this.current = this.wired = undefined
  }

  files(): readonly GraphFile[] {
    return this.index.files()
  }

  file(path: string): GraphFile | undefined {
    return this.index.file(path)
  }

  node(id: string): GraphNode | undefined {
    const start = id.indexOf(':') + 1
    if (id.startsWith('File:')) return this.index.file(id.slice(start))?.node
    // A path may hold colons too.
    for (let end = id.indexOf(':', start); end !== -1; end = id.indexOf(':', end + 1)) {
      const node = this.index.file(id.slice(start, end))?.nodeWithId(id)
      if (node) return node
    }
    return undefined
  }

  symbolsNamed(name: string): readonly GraphNode[] {
    return this.index.symbolsNamed(name)
  }

  outgoing(node: GraphNode): readonly Edge[] {
    return this.wires.withOutgoing(node, this.links.edges.outgoing(node as Node))
  }

  incoming(node: GraphNode): readonly Edge[] {
    return this.wires.withIncoming(node, this.links.edges.incoming(node as Node))
  }

  importers(file: GraphFile): GraphFile[] {
    return this.links.edges.importersOf(file as SourceFile).map((importer) => importer.file)
  }

  edgesOf(file: GraphFile): readonly Edge[] {
    return this.wires.withThoseOf(file, this.links.edges.of(file as SourceFile))
  }

  callers(node: GraphNode): readonly Caller[] {
    return this.links.dispatch.callers(node as Node)
  }

  filesUsing(name: string): readonly GraphFile[] {
    return this.index.usersOf(name)
  }

  callsIn(file: GraphFile, node: GraphNode): readonly Edge[] {
    return this.links.edges.callsIn(file as SourceFile, node as Node)
  }

  usesIn(file: GraphFile, name: string): readonly NameUse[] {
    return usesIn(this.links.linker, file as SourceFile, name)
  }

  verdictsIn(file: GraphFile, names?: readonly string[]): readonly Verdict[] {
    return verdictsIn(this.links.linker, file as SourceFile, names)
  }

  membersNamed(type: GraphNode, name: string): readonly GraphNode[] | undefined {
    return membersNamed(this.links.linker, type as Node, name)
  }

  arityOf(node: GraphNode): readonly Arity[] {
    return arityOf(node as Node)
  }

  namesFor(name: string): ReadonlySet<string> {
    return this.index.namesFor(name)
  }

  resolve({ language, path }: GraphFile, specifier: string): readonly string[] {
    const found = this.index.imports.resolverFor(language)(specifier, path)
    return typeof found === 'string' ? [] : found
  }

  withFacts(replaced: ReadonlyMap<string, FileFacts | undefined>): CodeGraph {
    if (replaced.size === 0) return this
    const files = Array.from(
      replaced,
      ([path, facts]) => [path, facts && new SourceFile(path, '', languageOf(facts.ending ?? path)!, facts)] as const,
    )
    const graph = new Graph(this.index.with(new Map(files)))
    graph.wired = this.wired
    return graph
  }

  aliasTarget(node: GraphNode): GraphNode | undefined {
    return this.links.edges.targetsOf(node as Node, [Role.Alias])[0]
  }

  isPassedOver(node: GraphNode): boolean {
    return this.links.edges.isPassedOver(node as Node)
  }

  overridden(node: GraphNode): readonly GraphNode[] {
    return this.links.dispatch.overridden(node as Node)
  }

  implementations(node: GraphNode): readonly GraphNode[] {
    return this.links.dispatch.implementations(node as Node, this.index.symbolsNamed(node.name))
  }

  exportsOf(file: GraphFile): ReadonlyMap<string, GraphNode> {
    return this.links.linker.exportsOf(file as SourceFile)
  }

  isExportOf(specifier: string, symbol: GraphNode): boolean {
    const found = this.index.imports.resolverFor(symbol.file.language)(specifier, symbol.file.path)
    const files = typeof found === 'string' ? [] : found.flatMap((path) => this.index.file(path) ?? [])
    return files.some((file) => this.links.linker.exports(file, symbol as Node))
  }

  outsideBases(method: GraphNode): readonly string[] {
    return this.links.linker.outsideBases(method as Node)
  }

  libraryCalls(node: GraphNode): readonly { name: string; line: number }[] {
    const { file, index } = node as Node
    const { sites, strings } = file.facts
    return file
      .sitesWith(Site.From, index)
      .filter((site) => sites[site + Site.Role] === Role.Call && this.links.linker.callsLibrary(file, site))
      .map((site) => ({ name: strings[sites[site + Site.Name]!]!, line: sites[site + Site.Line]! }))
  }

  unresolvedCalls(name: string): readonly UnresolvedCall[] {
    return this.links.edges.unresolvedCalls(name)
  }

  unresolvedImports(file: GraphFile): readonly { specifier: string; line: number }[] {
    const { imports } = this.index
    return file.facts.modules.filter(
      ({ line }, at) => line > 0 && imports.resolve(file as SourceFile, at) === 'missing',
    )
  }

  localImports(file: GraphFile): number {
    const { imports } = this.index
    return file.facts.modules.filter(
      ({ line }, at) => line > 0 && imports.resolve(file as SourceFile, at) !== 'outside',
    ).length
  }

  wiring(): Wiring {
    return this.wires.wiring
  }

  wireUntil(deadline: number): boolean {
    const wired = this.links.wires ? undefined : this.wirer.workUntil(deadline)
    if (wired) [this.wired, this.links.wires] = [wired, wired.wires]
    return this.links.wires !== undefined
  }

  mayServe(): boolean {
    return this.wirer.mayServe
  }

  withoutWires(): Graph {
    const graph = new Graph(this.index)
    graph.current = { ...this.links, wires: new Wires() }
    return graph
  }

  link(): LinkCounts {
    const { linker } = this.links
    const counts = { calls: 0, unresolvedCalls: 0, imports: 0, unresolvedImports: 0 }
    for (const file of this.index.files()) {
      const { sites, modules } = file.facts
      for (const [request, { line }] of modules.entries()) {
        const found = line === 0 ? 'outside' : this.index.imports.resolve(file, request)
        if (found === 'missing') counts.unresolvedImports++
        else if (found !== 'outside') counts.imports++
      }
      for (let site = 0; site < sites.length; site += Site.Size) {
        if (sites[site + Site.Role] !== Role.Call) continue
        const target = linker.target(file, site)
        if (target === 'unresolved') counts.unresolvedCalls++
        else if (target !== 'none') counts.calls++
      }
    }
    return counts
  }

  mostUsed(symbols: readonly GraphNode[]): IteratorObject<[GraphNode, number]> {
    return (this.links.popularity ??= new Popularity(this.index, this.links.linker)).ranked(symbols as Node[])
  }

  asFarAsLinked(): Graph {
    const graph = new Graph(this.index)
    graph.current = { ...linksOf(this.index, this.links.linker.frozen()), wires: this.links.wires ?? new Wires() }
    return graph
  }

  manifestProblems(): readonly { path: string; problem: string }[] {
    return this.index.imports.manifestProblems()
  }
}

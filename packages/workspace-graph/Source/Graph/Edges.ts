import { Role, Site } from '../Facts/Facts.ts'
import { Op } from '../Facts/Term.ts'
import type { Edge, UnresolvedCall } from '../Interface/CodeGraph.ts'
import type { FileIndex } from '../Program/FileIndex.ts'
import type { Linker } from './Linker.ts'
import type { Node } from '../Program/Node.ts'
import type { SourceFile } from '../Program/SourceFile.ts'

export interface NodeEdge extends Edge {
  readonly from: Node
  readonly to: Node
  /** The site in the file of `from` that it comes from, if one does. */
  readonly site?: number
}

interface NamedSites {
  byTarget: Map<Node, { file: SourceFile; site: number }[]>
  unresolved: UnresolvedCall[]
}

/** `calls` are calls and the aliases that they go through. A name such as `id` has few of those, and thousands of others. */
type SiteGroup = 'calls' | 'others'

export function roleOf({ from, site }: NodeEdge): number | undefined {
  return site === undefined ? undefined : from.file.facts.sites[site + Site.Role]
}

function authorOf(file: SourceFile, site: number): Node {
  return file.nodes[file.facts.sites[site + Site.From]!] ?? file.node
}

function inOrder(edges: NodeEdge[]): NodeEdge[] {
  edges.sort(({ from, line }, other) =>
    from.file === other.from.file ? line - other.line : from.file.path < other.from.file.path ? -1 : 1,
  )
  const kept: NodeEdge[] = []
  for (const edge of edges) {
    let at = kept.length - 1
    const onLine = (): boolean => at >= 0 && kept[at]!.line === edge.line && kept[at]!.from.file === edge.from.file
    while (onLine() && !isSame(kept[at]!, edge)) at--
    if (!onLine()) kept.push(edge)
  }
  return kept
}

function isSame(one: NodeEdge, other: NodeEdge): boolean {
  return one.to === other.to && one.from === other.from && one.kind === other.kind && roleOf(one) === roleOf(other)
}

/** Makes edges of linked sites, for one state of the workspace. It links only the sites that a question needs. */
export class Edges {
  private readonly index: FileIndex
  private readonly linker: Linker
  private readonly named = { calls: new Map<string, NamedSites>(), others: new Map<string, NamedSites>() }
  private readonly incomingEdges = new Map<Node, NodeEdge[]>()
  private importers: Map<string, { file: SourceFile; line: number }[]> | undefined

  constructor(index: FileIndex, linker: Linker) {
    this.index = index
    this.linker = linker
  }

  of(file: SourceFile): NodeEdge[] {
    const edges = this.imports(file)
    for (const node of file.nodes) {
      edges.push(...this.structureInto(node))
      if (node.docBlock) edges.push(...this.structureInto(node.docBlock))
    }
    for (let site = 0; site < file.facts.sites.length; site += Site.Size) this.addSite(edges, file, site)
    return inOrder(edges)
  }

  outgoing(node: Node): NodeEdge[] {
    const { file } = node
    if (node.form === 'comment') return this.structureInto(node.parent!).filter(({ from }) => from === node)
    const edges = node === file.node ? this.imports(file) : []
    for (const child of node.docBlock ? [node.docBlock, ...node.children] : node.children) {
      edges.push({ kind: 'contains', from: node, to: child, line: child.startLine })
    }
    const authors = node.kind === 'Test' ? file.nodes.filter(({ test }) => test === node) : [node]
    for (const { index } of authors)
      for (const site of file.sitesWith(Site.From, index)) this.addSite(edges, file, site)
    return inOrder(edges.filter(({ from }) => from === node))
  }

  /** The targets of the node's own sites in these roles, without linking its others. */
  targetsOf(node: Node, roles: readonly number[]): Node[] {
    const { sites } = node.file.facts
    const targets: Node[] = []
    for (const site of node.file.sitesWith(Site.From, node.index)) {
      if (!roles.includes(sites[site + Site.Role]!)) continue
      const target = this.linker.target(node.file, site)
      if (typeof target !== 'string') targets.push(target)
    }
    return targets
  }

  incoming(node: Node): readonly NodeEdge[] {
    let edges = this.incomingEdges.get(node)
    if (edges) return edges
    edges = this.structureInto(node)
    if (node.kind === 'File') {
      for (const { file, line } of this.importersOf(node.file))
        edges.push({ kind: 'imports', from: file.node, to: node, line })
    }
    this.addInto(edges, node, 'calls')
    this.addInto(edges, node, 'others')
    this.incomingEdges.set(node, (edges = inOrder(edges)))
    return edges
  }

  /** Those of its incoming edges that come from a call or an alias. */
  callsAndAliasesOf(node: Node): NodeEdge[] {
    const edges: NodeEdge[] = []
    this.addInto(edges, node, 'calls')
    return inOrder(edges)
  }

  callsIn(file: SourceFile, node: Node): NodeEdge[] {
    const edges: NodeEdge[] = []
    for (const site of file.sitesNamed(node.name)) this.addSite(edges, file, site)
    return inOrder(edges.filter(({ kind, to }) => kind === 'calls' && to === node))
  }

  unresolvedCalls(name: string): readonly UnresolvedCall[] {
    return this.sitesNamed(name, 'calls').unresolved
  }

  isPassedOver(node: Node): boolean {
    if (node.kind !== 'File') {
      const sites = this.sitesNamed(node.name, 'others').byTarget.get(node) ?? []
      return sites.some(({ file, site }) => file.facts.sites[site + Site.Role] === Role.PassedOver)
    }
    return this.importersOf(node.file).some(({ file, line }) =>
      file.facts.modules.some((request, at) => {
        const found = request.isPassedOver && request.line === line ? this.index.imports.resolve(file, at) : 'outside'
        return typeof found !== 'string' && found.includes(node.file.path)
      }),
    )
  }

  private structureInto(node: Node): NodeEdge[] {
    if (!node.parent) return []
    const edges: NodeEdge[] = [{ kind: 'contains', from: node.parent, to: node, line: node.startLine }]
    const comment = node.docBlock
    if (comment) edges.push({ kind: 'documents', from: comment, to: node, line: comment.startLine })
    return edges
  }

  private addInto(edges: NodeEdge[], node: Node, group: SiteGroup): void {
    // Links have no name, and a path in prose is filed under its ending.
    const names = node.kind === 'File' ? [node.name.split('.').at(-1)!] : this.index.namesFor(node.name)
    for (const name of new Set(group === 'calls' ? names : ['', ...names])) {
      for (const { file, site } of this.sitesNamed(name, group).byTarget.get(node) ?? []) {
        if (file.facts.sites[site + Site.Role] !== Role.PassedOver) this.addEdge(edges, file, site, node)
      }
    }
  }

  private addSite(edges: NodeEdge[], file: SourceFile, site: number): void {
    const role = file.facts.sites[site + Site.Role]
    if (role === Role.PassedOver || role === Role.Import || role === Role.Super) return
    for (const to of this.linker.nodesOf(file, site)) this.addEdge(edges, file, site, to)
  }

  private addEdge(edges: NodeEdge[], file: SourceFile, site: number, to: Node): void {
    const role = file.facts.sites[site + Site.Role]
    const line = file.facts.sites[site + Site.Line]!
    const from = authorOf(file, site)
    if (role === Role.Call && this.linker.semanticsOf(file).isCall(to, file.facts.sites[site + Site.Term]!, file)) {
      edges.push({ kind: 'calls', from, to, line, site })
      const { test } = from
      if (test && !to.file.isTest && !to.test) edges.push({ kind: 'tests', from: test, to, line, site })
    } else if (role === Role.Extends || role === Role.Implements) {
      edges.push({
        kind: 'references',
        from,
        to,
        line,
        site,
        relation: role === Role.Extends ? 'extends' : 'implements',
      })
    } else if (from !== to)
      edges.push({ kind: role === Role.Document ? 'documents' : 'references', from, to, line, site })
  }

  private sitesNamed(name: string, group: SiteGroup): NamedSites {
    let found = this.named[group].get(name)
    if (found) return found
    found = { byTarget: new Map(), unresolved: [] }
    for (const file of this.index.usersOf(name)) {
      const { sites } = file.facts
      for (const site of file.sitesNamed(name)) {
        const role = sites[site + Site.Role]
        if (role === Role.Import || role === Role.Super) continue
        if ((role === Role.Call || role === Role.Alias) !== (group === 'calls')) continue
        for (const target of this.linker.nodesOf(file, site)) {
          if (!found.byTarget.has(target)) found.byTarget.set(target, [])
          found.byTarget.get(target)!.push({ file, site })
        }
        if (role === Role.Call && this.linker.target(file, site) === 'unresolved') {
          const receiver = file.terms.receiver(sites[site + Site.Term]!)
          const hasReceiver = receiver !== undefined && file.terms.op(receiver) !== Op.Module
          found.unresolved.push({ from: authorOf(file, site), line: sites[site + Site.Line]!, hasReceiver })
        }
      }
    }
    this.named[group].set(name, found)
    return found
  }

  private imports(file: SourceFile): NodeEdge[] {
    const edges: NodeEdge[] = []
    this.eachImport(file, (path, line) => {
      const to = this.index.file(path)?.node
      if (to) edges.push({ kind: 'imports', from: file.node, to, line })
    })
    return edges
  }

  importersOf(imported: SourceFile): readonly { file: SourceFile; line: number }[] {
    if (!this.importers) {
      const importers = new Map<string, { file: SourceFile; line: number }[]>()
      for (const file of this.index.files()) {
        this.eachImport(file, (path, line) => {
          if (!importers.has(path)) importers.set(path, [])
          importers.get(path)!.push({ file, line })
        })
      }
      this.importers = importers
    }
    return this.importers.get(imported.path) ?? []
  }

  private eachImport(file: SourceFile, visit: (path: string, line: number) => void): void {
    for (const [request, { line }] of file.facts.modules.entries()) {
      const found = line === 0 ? 'outside' : this.index.imports.resolve(file, request)
      if (typeof found !== 'string') for (const path of found) if (path !== file.path) visit(path, line)
    }
  }
}

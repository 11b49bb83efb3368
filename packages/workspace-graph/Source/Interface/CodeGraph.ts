import type { FileFacts, Form, NodeKind } from '../Facts/Facts.ts'
import type { Language } from './Language.ts'
import type { Arity, Verdict } from './Verdict.ts'
import type { Wiring } from './Wiring.ts'

export type EdgeKind = 'contains' | 'imports' | 'calls' | 'references' | 'tests' | 'documents' | 'wires'

export interface GraphFile {
  readonly path: string
  /** A hash of the file's text. */
  readonly version: string
  readonly language: Language
  readonly facts: FileFacts
  readonly isTest: boolean
  readonly node: GraphNode
  /** Every node but the File itself and doc comments, parents first. */
  readonly nodes: readonly GraphNode[]
  /** The innermost node that spans the line; the File where there is none. */
  nodeAt(line: number): GraphNode
}

/** Nodes keep their identity until their file changes, so they can be compared and used as keys. */
export interface GraphNode {
  /** `<Kind>:<path>[:<qualified name>]`. Where names collide, a value keeps the plain id and others add `#…`. */
  readonly id: string
  readonly kind: NodeKind
  readonly form: Form
  readonly file: GraphFile
  readonly name: string
  readonly qualifiedName: string
  readonly startLine: number
  readonly endLine: number
  readonly signature: string
  readonly doc: string
  /** A mask of `Flag`. */
  readonly flags: number
  /** Undefined for a File. */
  readonly parent: GraphNode | undefined
  readonly children: readonly GraphNode[]
  /** The Block of its doc comment, which `documents` it. */
  readonly docBlock: GraphNode | undefined
}

export interface Edge {
  readonly kind: EdgeKind
  readonly from: GraphNode
  readonly to: GraphNode
  /** In the file of `from`. */
  readonly line: number
  /** Set on a `references` edge that is inheritance. */
  readonly relation?: 'extends' | 'implements'
}

export interface Caller {
  /** A `calls` edge. It ends at the node asked about, unless `via` says how its end leads there. */
  readonly edge: Edge
  /** `alias`: another name for the node. `interface`: a member that it implements or overrides. */
  readonly via?: 'alias' | 'interface'
}

export interface UnresolvedCall {
  readonly from: GraphNode
  readonly line: number
  /** True for `x.name()`, false for a bare `name()`. */
  readonly hasReceiver: boolean
}

/** One place where a file's code has a name, with what could be proved of it. */
export interface NameUse {
  readonly line: number
  readonly role: 'call' | 'import' | 'reference'
  /** Empty for what is unknown, has no node, or lies outside the workspace. */
  readonly targets: readonly GraphNode[]
  /** False when it might also be any other node of that name. */
  readonly isProved: boolean
  /** It is of a module's default export, which this file may know by the name. */
  readonly isNameless: boolean
  /** The specifier of the module that its path starts with, if it does. */
  readonly module: string | undefined
  /** The name that its path starts with, if nothing in the file binds that. */
  readonly free: string | undefined
  /** For a member of something from outside the workspace. */
  outsideOwner(): OutsideType | undefined
}

/** `key` is the module's specifier, then `#` and a name for each step from there. A global has no specifier. */
export interface OutsideType {
  readonly key: string
  readonly isInstance: boolean
}

export interface LinkCounts {
  calls: number
  /** Calls whose target could not be proved, inside the workspace or out. */
  unresolvedCalls: number
  imports: number
  /** Local imports that lead to no file. */
  unresolvedImports: number
}

/**
 * The graph of one workspace. Edges are worked out from the files' facts on first demand and forgotten on any change,
 * so an updated graph cannot differ from a rebuilt one. Every list has a deterministic order.
 */
export interface CodeGraph {
  /** Sorted by path. */
  files(): readonly GraphFile[]
  file(path: string): GraphFile | undefined
  node(id: string): GraphNode | undefined
  /** Symbols with this unqualified name. */
  symbolsNamed(name: string): readonly GraphNode[]
  /** Edges that start at this very node, one for each line. A call from a Test is both `calls` and `tests`. */
  outgoing(node: GraphNode): readonly Edge[]
  incoming(node: GraphNode): readonly Edge[]
  /** The files of its incoming `imports` edges. It links no name, and so none of the pages that may mention the file. */
  importers(file: GraphFile): GraphFile[]
  /** Every edge that starts in the file. */
  edgesOf(file: GraphFile): readonly Edge[]
  /** Direct calls, then those through an alias or an interface. */
  callers(node: GraphNode): readonly Caller[]
  /** The files that call or refer to anything by this name. It links nothing. */
  filesUsing(name: string): readonly GraphFile[]
  /** One file's direct calls to a node, without linking any other file's. */
  callsIn(file: GraphFile, node: GraphNode): readonly Edge[]
  /** One file's uses of a name, whatever they lead to. */
  usesIn(file: GraphFile, name: string): readonly NameUse[]
  /** Whether each use in a file, of these names or of any, is provably wrong. */
  verdictsIn(file: GraphFile, names?: readonly string[]): readonly Verdict[]
  /** The members of this name that a class declares or inherits; undefined where it may have others. */
  membersNamed(type: GraphNode, name: string): readonly GraphNode[] | undefined
  /** What each overload of a definition takes. */
  arityOf(node: GraphNode): readonly Arity[]
  /** Every name under which something of this name is passed on, itself included. */
  namesFor(name: string): ReadonlySet<string>
  /** The workspace's files that a specifier would mean in a file. */
  resolve(file: GraphFile, specifier: string): readonly string[]
  /** The graph with other facts for some files, and without those that have none. It holds until this one changes. */
  withFacts(replaced: ReadonlyMap<string, FileFacts | undefined>): CodeGraph
  /** What `const alias = target` names. */
  aliasTarget(node: GraphNode): GraphNode | undefined
  /** Whether only an unusual build uses this symbol or file, so that calls by its name may be linked to a twin. */
  isPassedOver(node: GraphNode): boolean
  /** The members of base classes and interfaces that a member overrides or implements, nearest first. */
  overridden(node: GraphNode): readonly GraphNode[]
  /** The reverse of `overridden`. */
  implementations(node: GraphNode): readonly GraphNode[]
  /** The names that a file exports, through re-exports too. */
  exportsOf(file: GraphFile): ReadonlyMap<string, GraphNode>
  /** Whether an import of the specifier, from the symbol's own file, can name the symbol. */
  isExportOf(specifier: string, symbol: GraphNode): boolean
  /** The keys of the outside types through which a call may reach a method. */
  outsideBases(method: GraphNode): readonly string[]
  /** The calls that this very node makes into dependencies. They are no edges. */
  libraryCalls(node: GraphNode): readonly { name: string; line: number }[]
  /** Calls by this name that have no proved target, and so may be callers. */
  unresolvedCalls(name: string): readonly UnresolvedCall[]
  unresolvedImports(file: GraphFile): readonly { specifier: string; line: number }[]
  /** How many of the file's imports mean something in the workspace, found or not. */
  localImports(file: GraphFile): number
  /** Routes, events and injection. Their `wires` edges are also among all others. */
  wiring(): Wiring
  /** Works on the wiring until `performance.now()` reaches the deadline. @returns whether it is done. */
  wireUntil(deadline: number): boolean
  withoutWires(): CodeGraph
  /** False where the wiring, which need not be worked out for this, can hold no route. */
  mayServe(): boolean
  /** Resolves every call and import now, and counts. */
  link(): LinkCounts
  /**
   * Top-level symbols with the number of other files that name each, most first. It links only what the ones that are
   * read need, so stop early.
   */
  mostUsed(symbols: readonly GraphNode[]): IteratorObject<[GraphNode, number]>
  /** This graph with no more linking: a site that has not been linked yet counts as unresolved. */
  asFarAsLinked(): CodeGraph
  /** Manifests that could not be understood. */
  manifestProblems(): readonly { path: string; problem: string }[]
  readonly manifests: readonly string[]
}

/** What the indexer feeds. */
export interface MutableCodeGraph extends CodeGraph {
  set(path: string, version: string, facts: FileFacts): void
  delete(path: string): void
  /** Call it with all of them whenever one is added, changed or removed. */
  setManifests(paths: readonly string[]): void
  /** The facts of `language.prelude`, parsed like a file of that language. */
  setPrelude(language: Language, facts: FileFacts): void
}

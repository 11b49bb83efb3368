import { uncoveredLanguageOf } from '../../Files/Uncovered.ts'
import type { GraphFile, GraphNode } from '../../Interface/CodeGraph.ts'
import { isLocal, isProse, remoteness } from '../Nodes.ts'

/** What a file is to somebody with a task. */
export type Purpose = 'product' | 'aside' | 'test' | 'doc' | 'data'

const copied =
  /^(deps|extern)\/|(^|\/)(_?vendor(ed)?|third[-_]?party|_*generated_*|generated-sources|gen|Pods)\/|[._-](generated|gen|pb|pb2|pb2_grpc|g|bundle|designer)\.\w+$/i
const supporting =
  /^build\/|(^|\/)(migrat\w+|versions)\/(v?\d|[\da-f]{8})|(^|\/)(docs?|website|externals?|locales?|bin|tools)\/|[._-](stories|config)\.\w+$/i
const history = /(^|\/)(change(s|logs?|set)|history|news|releases?([-_]?notes)?|whats[-_]?new)\b/i
/** A function this long is known by the functions inside it. */
const longBody = 80
const shortestInner = 4

const purposes = new WeakMap<GraphFile, Purpose>()
const owners = new WeakMap<GraphFile, GraphNode[]>()

export function purposeOf(file: GraphFile): Purpose {
  if (!purposes.has(file)) purposes.set(file, judged(file))
  return purposes.get(file)!
}

function judged(file: GraphFile): Purpose {
  const { path, language } = file
  if (isProse(file) || /\.(rst|txt|adoc)$/i.test(path)) return history.test(path) || file.isTest ? 'data' : 'doc'
  if (language.extensions.length === 0 && !uncoveredLanguageOf(path)) return 'data'
  if (file.isTest || /(^|\/)(tests?|__tests__|e2e)\//.test(path)) return 'test'
  return remoteness(file) > 0 || supporting.test(path) || isCopied(file) ? 'aside' : 'product'
}

/** Generated or vendored, so that a change belongs somewhere else. */
export function isCopied({ path, facts }: GraphFile): boolean {
  return facts.isGenerated === true || copied.test(path)
}

/** A changelog names everything that there ever was. */
export function isHistory({ path }: GraphFile): boolean {
  return history.test(path) && /(\.(mdx?|rst|txt|adoc)|(^|\/)[A-Z]+)$/.test(path)
}

function isPart(node: GraphNode): boolean {
  // Such as a route with its handler written in place.
  if (node.kind === 'Block') return node.form === 'statement' && node.endLine - node.startLine >= shortestInner
  if (node.kind !== 'Symbol' || !isLocal(node)) return true
  const { parent, startLine, endLine } = node
  return (
    endLine - startLine >= shortestInner && node.form !== 'property' && parent!.endLine - parent!.startLine > longBody
  )
}

/** For each line, the definition, test or section that it belongs to, with its doc comment; else the File. */
export function ownersOf(file: GraphFile): readonly GraphNode[] {
  let byLine = owners.get(file)
  if (byLine) return byLine
  byLine = Array.from({ length: file.node.endLine + 2 }, () => file.node)
  for (const node of file.nodes) {
    // A member written on its owner's first line is a piece of that line.
    if (!isPart(node) || (node.parent !== file.node && node.endLine === node.parent!.startLine)) continue
    byLine.fill(node, Math.min(node.startLine, node.docBlock?.startLine ?? Infinity), node.endLine + 1)
  }
  owners.set(file, byLine)
  return byLine
}

export function ownerAt(file: GraphFile, line: number): GraphNode {
  return ownersOf(file)[line] ?? file.node
}

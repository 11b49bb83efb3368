// What runs when a file is imported, and what only when something calls it.
import { Flag } from '../../../Facts/Facts.ts'
import type { Edge, GraphFile, GraphNode } from '../../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../../Interface/WorkspaceView.ts'
import { isLocal } from '../../Nodes.ts'
import { perFile, perRevisionOf } from '../../Revision.ts'
import { codeOf } from '../Code.ts'

const indentOf = (text: string): number => text.search(/\S/)

export const verdictsOf = perRevisionOf(({ graph }, file: GraphFile) => graph.verdictsIn(file))

export function isCallable({ form }: GraphNode): boolean {
  return form === 'function' || form === 'method' || form === 'constructor' || form === 'component'
}

/** A property that is a function underneath, and that nothing reads without its name. */
export function isComputed({ form, signature }: GraphNode): boolean {
  return form === 'property' && /^(?:async )?def /.test(signature)
}

export function runsOnConstruction({ form, flags, signature }: GraphNode): boolean {
  return (
    form === 'constructor' || (form === 'property' && !(flags & Flag.Static) && !/\b(?:get|set|def) /.test(signature))
  )
}

/** Whether a use calls its target, or hands it to something that calls it at once. */
export function isImmediate(view: WorkspaceView, { kind, from: { file }, line }: Edge): boolean {
  if (kind !== 'references') return kind === 'calls'
  return file.language.changes?.callsAtOnce?.test(codeOf(view, file)[line - 1] ?? '') ?? false
}

/** Whether what stands before `name` on a line, or opens a block around it, starts a callback inside the node. */
export function isDeferred(view: WorkspaceView, node: GraphNode, line: number, name = ''): boolean {
  const { callback, callsAtOnce } = node.file.language.changes ?? {}
  if (!callback) return false
  const defers = (text: string): boolean => callback.test(text) && !callsAtOnce?.test(text)
  const code = codeOf(view, node.file)
  const first = node.startLine + Number(isCallable(node))
  const own = code[line - 1] ?? ''
  if (line >= first && name !== '' && defers(own.slice(0, Math.max(0, own.indexOf(name))))) return true
  const outermost = isCallable(node) ? indentOf(code[node.startLine - 1] ?? '') : -1
  for (let above = line - 1, indent = indentOf(own); above >= first; above--) {
    const text = code[above - 1]!
    if (text === '' || indentOf(text) >= indent) continue
    indent = indentOf(text)
    if (indent > outermost && defers(text)) return true
  }
  return false
}

/** Whether a line of a node runs as its file is loaded. */
export function runsOnLoad(view: WorkspaceView, node: GraphNode, line: number, name = ''): boolean {
  if (isLocal(node) || node.kind === 'Test' || node.form === 'type' || node.form === 'interface') return false
  if (isCallable(node)) return /^\s*@/.test(codeOf(view, node.file)[line - 1] ?? '')
  const isLazyField =
    node.form === 'property' &&
    node.parent?.form === 'class' &&
    !(node.flags & Flag.Static) &&
    (!node.file.language.changes?.hasEagerFields || isComputed(node))
  return !isLazyField && !isDeferred(view, node, line, name)
}

const scriptLinesOf = perFile((view, file): Set<number> => {
  const guard = file.language.changes?.scriptGuard
  const code = guard ? codeOf(view, file) : []
  const lines = new Set<number>()
  let isInside = false
  for (const [at, text] of code.entries()) {
    const isInString = at > 0 && code[at - 1]!.endsWith('\\')
    if (indentOf(text) === 0 && !isInString) isInside = guard!.test(text)
    if (isInside) lines.add(at + 1)
  }
  return lines
})

/** Whether a line runs only when its file is started as a program. */
export function isScriptOnly(view: WorkspaceView, file: GraphFile, line: number): boolean {
  return scriptLinesOf(view, file).has(line)
}

/** Whether a definition's own head calls something as its file is loaded. */
export function callsOnLoad(view: WorkspaceView, node: GraphNode): boolean {
  const calls = verdictsOf(view, node.file).filter(({ from, isCall }) => isCall && from === node)
  const isPlain = (name: string): boolean => node.file.language.changes?.plainDecorator?.test(name) ?? false
  return calls.some(({ line, name }) => !isPlain(name) && runsOnLoad(view, node, line, name))
}

/** Whether a decorator or an annotation may hand a definition to something that no edge shows. */
export function isRegistered(view: WorkspaceView, node: GraphNode): boolean {
  const code = codeOf(view, node.file)
  const plain = node.file.language.changes?.plainDecorator
  for (let line = node.startLine; line <= node.endLine; line++) {
    const text = code[line - 1] ?? ''
    const decorator = /^\s*(?:export )?@(?:[\w$]+\.)*([\w$]+)/.exec(text)?.[1]
    if (decorator === undefined && (line === node.startLine || text.includes(node.name))) return false
    if (decorator !== undefined && !plain?.test(decorator)) return true
  }
  return false
}

/** A class that a container may make, for whoever asks for one of its interfaces. */
export function isInjectable(view: WorkspaceView, node: GraphNode): boolean {
  return node.form === 'class' && /\bimplements\b/.test(node.signature) && isRegistered(view, node)
}

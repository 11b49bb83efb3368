import type { GraphNode } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { isLocal, isTestCode, remoteness } from '../Nodes.ts'

/** The package in whose public interface a symbol stands. It then has users whom no search can see. */
export function publishedIn(view: WorkspaceView, symbol: GraphNode): string | undefined {
  if (symbol.kind !== 'Symbol' || isLocal(symbol) || isTestCode(symbol) || remoteness(symbol.file) > 0) return undefined
  let outermost = symbol
  while (outermost.parent?.kind === 'Symbol') outermost = outermost.parent
  return symbol.file.language.publisherOf?.(symbol, outermost, {
    graph: view.graph,
    above: (name) => manifestsAbove(view, symbol.file.path, name),
    line: (path, line) => view.line(path, line) ?? '',
  })
}

/** The files of this name in the folders above a path, nearest first. */
export function manifestsAbove(view: WorkspaceView, path: string, name: string): { folder: string; text: string }[] {
  const parts = path.split('/').slice(0, -1)
  const folders = parts.map((_, at) => `${parts.slice(0, parts.length - at).join('/')}/`).concat('')
  return folders.flatMap((folder) => {
    const text = view.source(folder + name)
    return text === undefined ? [] : { folder, text }
  })
}

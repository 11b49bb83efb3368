import type { NodeKind } from '../../Facts/Facts.ts'
import type { GraphFile, GraphNode } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { rankDefinitions } from '../Search/Names.ts'
import { bestFirst, outermostLocalOwner, remoteness } from '../Nodes.ts'
import { filesMatching, folderMatching, workspacePath } from '../Paths.ts'
import { perFile } from '../Revision.ts'
import type { Subject } from './Exact.ts'
import { wordsOf } from '../../Facts/Words.ts'

/** A file, a folder, `path:line`, `path:name` or `page.md#heading`. */
export function placeSubject(view: WorkspaceView, text: string): Subject | undefined {
  const [, linePath, line, last] = /^(.+?)(?::L?|#L)(\d{1,9})(?:-L?(\d+)|[:,]L?\d+)?:?$/.exec(text) ?? []
  const atLine = linePath ? anyFilesMatching(view, linePath) : []
  if (atLine.length > 0) return upTo(lineSubject(atLine, Number(line)), Number(last))

  const files = anyFilesMatching(view, text)
  const folder = folderMatching(view, text)
  if (folder !== undefined && (files.length === 0 || folder === workspacePath(view, text))) return { nodes: [], folder }
  if (files.length > 0) return { nodes: files.map((file) => file.node) }

  const { holders, name } = nameInFile(view, text)
  const isTitled = titleTest(name)
  const isMeant = (node: GraphNode): boolean =>
    `.${node.qualifiedName}`.endsWith(`.${name.replaceAll('::', '.')}`) || (node.kind !== 'Symbol' && isTitled(node))
  const named = holders.flatMap((file) => file.nodes.filter(isMeant))
  return named.length > 0 ? { nodes: rankDefinitions(view, named) } : undefined
}

/** What a range has past the definition in which it starts is shown beside that. */
function upTo(subject: Subject, last: number): Subject {
  const { line, nodes } = subject
  if (line === undefined || !(last > line)) return subject
  const { endLine, file } = nodes[0]!
  const end = Math.min(last, file.node.endLine)
  const listed: Subject[] = end > endLine ? [{ nodes: [file.node], line: endLine + 1, span: [endLine + 1, end] }] : []
  return { ...subject, span: [line, Math.min(end, endLine)], listed }
}

/** Text outside the graph is only meant by its whole name. */
function anyFilesMatching(view: WorkspaceView, text: string): GraphFile[] {
  const path = workspacePath(view, text)
  const exact = view.text.file(path)
  const files = exact ? [exact] : filesMatching(view, text)
  if (files.length > 0 || !/^[A-Z]|[./]/.test(text)) return files
  const plain = view.text.plainFiles.filter((file) => file.path.endsWith(`/${path}`))
  return bestFirst(plain, (file) => -remoteness(file) * 10 - file.path.split('/').length)
}

/** The two halves of `path:name`. There are no holders when the text does not start with an indexed file. */
export function nameInFile(view: WorkspaceView, text: string): { holders: GraphFile[]; name: string } {
  const [, path, name = ''] = /^(\S+?\.\w+)(?:::?|#| )(.+)$/.exec(text) ?? []
  return { holders: path ? filesMatching(view, path) : [], name }
}

const titledIn = perFile((_view, { nodes }) => nodes.filter(({ kind }) => kind === 'Test' || kind === 'DocSection'))

export function titled(view: WorkspaceView, title: string, kinds: readonly NodeKind[]): GraphNode[] {
  const eligible: NodeKind[] = kinds.filter((kind) => kind === 'Test' || kind === 'DocSection')
  if (eligible.length === 0) return []
  const isTitled = titleTest(title)
  return view.graph
    .files()
    .flatMap((file) => titledIn(view, file).filter((node) => eligible.includes(node.kind) && isTitled(node)))
}

/** Whether a test or a section has this title, or this anchor. */
function titleTest(title: string): (node: GraphNode) => boolean {
  const words = wordsOf(title).join('')
  // Splitting every title of a large workspace would cost more than the search.
  const start = new RegExp(['^', ...(/^[a-z\d]{0,3}/.exec(words)?.[0] ?? '')].join('[^a-z\\d]*'), 'i')
  return ({ name }) =>
    words !== '' && Math.abs(name.length - title.length) <= 8 && start.test(name) && wordsOf(name).join('') === words
}

export function lineSubject(files: readonly GraphFile[], line: number): Subject {
  const long = files.filter((file) => line >= 1 && line <= file.node.endLine)
  if (long.length === 0) return { nodes: [files[0]!.node], caveat: `there is no line ${line} in this file` }
  const nodes = long.map((file) => {
    const documented = file.nodes.find(
      ({ docBlock }) => docBlock && docBlock.startLine <= line && line <= docBlock.endLine,
    )
    return outermostLocalOwner(documented ?? file.nodeAt(line))
  })
  return { nodes, line }
}

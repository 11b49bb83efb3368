import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { FileFacts } from '../../Facts/Facts.ts'
import { changedFiles, type ChangedFile } from '../../Files/Git.ts'
import { readText, versionOf } from '../../Files/ReadFile.ts'
import type { CodeGraph, GraphFile } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { languageOf } from '../../Language/Languages.ts'
import { workspacePath } from '../Paths.ts'

export interface Change extends ChangedFile {
  /** The file as the base has it, and as the graph has it now. */
  old: GraphFile | undefined
  file: GraphFile | undefined
  /** False where a syntax error or a failed parse hides one side, so that only its path can be trusted. */
  isComparable: boolean
}

/** The workspace now, and at a base. */
export interface Comparison {
  changes: Change[]
  base: CodeGraph
  /** With each file that cannot be compared as it was at the base, so that it seems to have lost nothing. */
  now: CodeGraph
  /** So many source files changed that none was compared. */
  isTooLarge: boolean
}

export const mostCompared = 1000
const largestText = 5_000_000

/** The last comparison's old facts: the next one usually has the same base. */
const parsedBefore = new WeakMap<CodeGraph, Map<string, FileFacts | undefined>>()

/** Against HEAD, or the merge base with `ref`. */
export async function compareWithGit(view: WorkspaceView, ref: string | undefined): Promise<Comparison> {
  return compare(view, await changedFiles(view.root, ref, (path) => languageOf(path) !== undefined, view.stamps))
}

/** Against the texts that some files had; null for one that was not there. */
export function compareWithTexts(view: WorkspaceView, texts: Record<string, string | null>): Promise<Comparison> {
  const files = Object.entries(texts).flatMap(([written, text]): ChangedFile[] => {
    const path = workspacePath(view, written)
    if (path.startsWith('../')) return []
    const isThere = view.graph.file(path) !== undefined || existsSync(join(view.root, path))
    if (text === null) return isThere ? [{ path, status: 'added' }] : []
    return [
      { path, status: isThere ? 'changed' : 'deleted', before: text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n') },
    ]
  })
  return compare(view, files)
}

async function compare(view: WorkspaceView, files: readonly ChangedFile[]): Promise<Comparison> {
  const { graph } = view
  // A file that the index leaves out is left out of the base too.
  const sources = files.filter(({ path, status }) => graph.file(path) ?? (status === 'deleted' && languageOf(path)))
  const isTooLarge = sources.length > mostCompared
  const facts = await oldFacts(view, isTooLarge ? [] : sources)
  const replaced = new Map(isTooLarge ? [] : sources.map(({ path }) => [path, facts.get(path)]))
  for (const { path, status } of sources) if (status !== 'added' && !facts.get(path)) replaced.delete(path)
  const base = graph.withFacts(replaced)

  const changes = files.map((change): Change => {
    const old = replaced.has(change.path) ? base.file(change.path) : undefined
    const file = graph.file(change.path)
    const isComparable = replaced.has(change.path) && !old?.facts.syntaxError && !file?.facts.syntaxError
    return { ...change, old, file, isComparable }
  })
  const damaged = changes.filter(({ path, isComparable }) => !isComparable && replaced.has(path))
  const now = graph.withFacts(new Map(damaged.map(({ path }) => [path, replaced.get(path)])))
  return { changes, base, now, isTooLarge }
}

async function oldFacts(
  view: WorkspaceView,
  files: readonly ChangedFile[],
): Promise<Map<string, FileFacts | undefined>> {
  const texts = files.flatMap(({ path, before: text }) =>
    text === undefined ? [] : [{ path, text, key: `${versionOf(text)} ${path}` }],
  )
  const known = parsedBefore.get(view.graph) ?? new Map<string, FileFacts | undefined>()
  const fresh = texts.filter(({ key }) => !known.get(key))
  for (const [at, facts] of (await view.parse(fresh)).entries()) known.set(fresh[at]!.key, facts)
  parsedBefore.set(view.graph, new Map(texts.map(({ key }) => [key, known.get(key)])))
  return new Map(texts.map(({ path, key }) => [path, known.get(key)]))
}

/** The lines that a file has now, whether or not the index holds it. */
export function currentLines(view: WorkspaceView, path: string): readonly string[] {
  const lines = view.lines(path)
  if (lines) return lines
  const read = readText(join(view.root, path), largestText)
  return 'text' in read ? read.text.split('\n') : []
}

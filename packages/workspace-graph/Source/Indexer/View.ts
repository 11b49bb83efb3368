import { join } from 'node:path'
import { readText, versionOf } from '../Discover/ReadFile.ts'
import type { FileProblem, WorkspaceView } from '../Interface/WorkspaceView.ts'
import type { Contents } from './Contents.ts'

/** How much text is kept for `lines`, so that a warm answer reads no file. */
const KEPT_CHARACTERS = 8_000_000

export function byPath(one: { path: string }, other: { path: string }): number {
  return one.path < other.path ? -1 : Number(one.path > other.path)
}

/** The workspace at one revision. */
export function viewOf(
  root: string,
  revision: number,
  { graph, refusals }: Contents,
  uncovered: Record<string, number>,
  warnings: () => readonly string[],
): WorkspaceView {
  const problems = (wanted: string): FileProblem[] =>
    [...refusals]
      .flatMap(([path, { outcome, reason }]) => (outcome === wanted ? [{ path, reason }] : []))
      .toSorted(byPath)
  const kept = new Map<string, readonly string[]>()
  let keptCharacters = 0

  function lines(path: string): readonly string[] | undefined {
    const file = graph.file(path)
    if (!file || kept.has(path)) return kept.get(path)
    const read = readText(join(root, path), 2 ** 28)
    if (!('text' in read) || versionOf(read.text) !== file.version) return undefined
    if (keptCharacters > KEPT_CHARACTERS) {
      kept.clear()
      keptCharacters = 0
    }
    keptCharacters += read.text.length
    return kept.set(path, read.text.split('\n')).get(path)
  }

  return {
    root,
    revision,
    graph,
    skipped: problems('skipped'),
    failed: problems('failed'),
    uncovered,
    get warnings() {
      return warnings()
    },
    lines,
  }
}

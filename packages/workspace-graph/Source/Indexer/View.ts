import type { WordStore } from '../Files/WordStore.ts'
import type { FileProblem, WorkspaceView } from '../Interface/WorkspaceView.ts'
import { byPath } from '../Program/FileIndex.ts'
import type { Contents } from './Contents.ts'
import { Texts } from './Texts.ts'
import { WordIndex } from './WordIndex.ts'

interface Circumstances extends Pick<WorkspaceView, 'root' | 'revision' | 'uncovered' | 'parse'> {
  unread: FileProblem[]
  warnings(): readonly string[]
}

/** The workspace at one revision. */
export function viewOf(
  { graph, plain, refusals, stamps }: Contents,
  words: WordStore,
  { root, revision, uncovered, unread, warnings, parse }: Circumstances,
): WorkspaceView {
  const problems = (wanted: string): FileProblem[] =>
    [...refusals]
      .flatMap(([path, { outcome, reason }]) => (outcome === wanted ? [{ path, reason }] : []))
      .toSorted(byPath)
  const texts = new Texts(root, (path) => graph.file(path) ?? plain.get(path))
  return {
    root,
    revision,
    graph,
    text: new WordIndex(words, {
      graph,
      plain,
      unread: unread.toSorted(byPath),
      textOf: (path) => texts.text(path),
      unindexedText: (path) => texts.unindexed(path),
    }),
    skipped: problems('skipped'),
    failed: problems('failed'),
    uncovered,
    stamps,
    get warnings() {
      return warnings()
    },
    parse,
    source: (path) => texts.text(path),
    lines: (path) => texts.lines(path),
    line: (path, line) => texts.line(path, line),
  }
}

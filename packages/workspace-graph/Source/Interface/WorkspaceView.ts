import type { FileFacts } from '../Facts/Facts.ts'
import type { CodeGraph } from './CodeGraph.ts'
import type { TextIndex } from './TextIndex.ts'

export interface FileProblem {
  path: string
  reason: string
}

/** What a query runs against, in the indexer's process. It is current for as long as the query runs. */
export interface WorkspaceView {
  /** Absolute and real. */
  readonly root: string
  readonly graph: CodeGraph
  readonly text: TextIndex
  /** Grows with each change to the graph, and with nothing else. A change to other text gives a new view. */
  readonly revision: number
  /** Left out on purpose: binary, minified, too large, a link out of the root. */
  readonly skipped: readonly FileProblem[]
  /** Should have been indexed, and could not be. */
  readonly failed: readonly FileProblem[]
  /** How many source files there are in each language that the graph does not cover. */
  readonly uncovered: Readonly<Record<string, number>>
  /** Trouble with the index as a whole, such as a cache that cannot be written. */
  readonly warnings: readonly string[]
  /** The sizes and times of the files that are followed, which saves asking the disk. */
  readonly stamps: ReadonlyMap<string, string>
  /** A file of `text`, exactly as it was parsed; undefined when it can no longer be read so. */
  source(path: string): string | undefined
  /** Its lines. */
  lines(path: string): readonly string[] | undefined
  /** One of those lines, counted from 1, without the cost of the others. */
  line(path: string, line: number): string | undefined
  /** The facts of texts that are not on disk, such as files at a base; undefined for one that cannot be parsed. */
  parse(texts: readonly { path: string; text: string }[]): Promise<(FileFacts | undefined)[]>
}

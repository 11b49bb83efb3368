import type { GraphFile } from './CodeGraph.ts'

/** Where one word stands: for each file, its positions among that file's words, in order. */
export type Places = ReadonlyMap<GraphFile, readonly number[]>

/** The words of the graph's files and of all other text in the workspace, at one revision. */
export interface TextIndex {
  /** Text that is no part of the graph: config, SQL, templates, other languages. Each has a File node and no other. */
  readonly plainFiles: readonly GraphFile[]
  /** Text that is over a limit, and so was not searched. Binary, lock and secret files are not listed. */
  readonly unread: readonly { path: string; reason: string }[]
  /** A file of the graph, or a plain one. */
  file(path: string): GraphFile | undefined
  /**
   * Every line on which a name may stand as a whole identifier, by file in the order of paths. Case, separators and
   * endings are ignored, so check the line's text. A name with no letter or digit is found nowhere. The files and
   * lines of each further name follow those of the one before.
   */
  linesWith(...names: string[]): ReadonlyMap<GraphFile, readonly number[]>
  /** The paths of those files. */
  pathsWith(name: string): string[]
  /** For a file that was not indexed: false if it could be read now, and lacks the name. */
  mayHold(path: string, name: string): boolean
  /** Where each key of `Facts/Words.ts` stands, as an identifier or as a part of one. */
  placesOf(keys: readonly string[]): Places[]
  /** The `lineEnds` of each file's `WordStream`. */
  lineEndsOf(files: readonly GraphFile[]): Uint32Array[]
  /** How many words a file has. */
  sizeOf(file: GraphFile): number
}

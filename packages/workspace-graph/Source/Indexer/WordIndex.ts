import type { DatabaseSync } from 'node:sqlite'
import { identifiersOf, keyOf } from '../Facts/Words.ts'
import { lineAt, WHOLE, wordStreamOf } from '../Facts/WordStream.ts'
import { POSITIONS, selectLineEnds, selectPlaces, type Wanted, type WordStore } from '../Files/WordStore.ts'
import type { CodeGraph, GraphFile } from '../Interface/CodeGraph.ts'
import type { Places, TextIndex } from '../Interface/TextIndex.ts'
import type { FileProblem } from '../Interface/WorkspaceView.ts'
import { byPath } from '../Program/FileIndex.ts'

export interface Searched {
  graph: CodeGraph
  plain: ReadonlyMap<string, GraphFile>
  unread: readonly FileProblem[]
  textOf(path: string): string | undefined
  unindexedText(path: string): string | undefined
}

/** A file is replaced when its text changes, so these outlive the revision. */
const lineEnds = new WeakMap<GraphFile, Uint32Array>()

/** Puts one revision's files to the store's texts. Equal files share a text. */
export class WordIndex implements TextIndex {
  readonly unread: readonly FileProblem[]
  private readonly store: WordStore
  private readonly searched: Searched
  private sortedPlain: GraphFile[] | undefined
  private wanted: Wanted<GraphFile[]> | undefined
  private holders: { texts: object; byId: Map<number, GraphFile[] | undefined> } | undefined

  constructor(store: WordStore, searched: Searched) {
    this.store = store
    this.searched = searched
    this.unread = searched.unread
  }

  get plainFiles(): readonly GraphFile[] {
    return (this.sortedPlain ??= [...this.searched.plain.values()].toSorted(byPath))
  }

  file(path: string): GraphFile | undefined {
    return this.searched.graph.file(path) ?? this.searched.plain.get(path)
  }

  linesWith(...names: string[]): Map<GraphFile, number[]> {
    return this.read((database) => {
      const lines = new Map<GraphFile, number[]>()
      for (const list of selectPlaces(database, names.flatMap(termsFor))) {
        const places = this.byFile([list])
        const files = [...places.keys()].sort(byPath)
        loadLineEnds(database, files)
        for (const file of files) {
          const own = linesAt(lineEnds.get(file)!, places.get(file)!)
          lines.set(file, lines.get(file)?.concat(own) ?? own)
        }
      }
      return lines
    })
  }

  pathsWith(name: string): string[] {
    const places = this.read((database) => this.byFile(selectPlaces(database, termsFor(name))))
    return Array.from(places.keys(), ({ path }) => path).sort()
  }

  mayHold(path: string, name: string): boolean {
    return this.searched.unindexedText(path)?.includes(name) ?? true
  }

  placesOf(keys: readonly string[]): Places[] {
    return this.read((database) => keys.map((key) => this.byFile(selectPlaces(database, [key + WHOLE, key]))))
  }

  lineEndsOf(files: readonly GraphFile[]): Uint32Array[] {
    if (files.some(lacksLineEnds)) this.read((database) => loadLineEnds(database, files))
    return files.map((file) => lineEnds.get(file)!)
  }

  sizeOf({ version }: GraphFile): number {
    if (!this.wanted) this.read(() => {})
    return this.store.texts.get(version)?.size ?? 0
  }

  private byFile(lists: readonly number[][]): Map<GraphFile, number[]> {
    const { texts } = this.store
    if (this.holders?.texts !== texts) {
      const byId = new Map(Array.from(texts, ([version, { id }]) => [id, this.wanted!.versions.get(version)]))
      this.holders = { texts, byId }
    }
    const found = new Map<GraphFile, number[]>()
    for (const places of lists) {
      for (let at = 0; at < places.length;) {
        const id = Math.floor(places[at]! / POSITIONS)
        const start = id * POSITIONS
        const positions: number[] = []
        while (at < places.length && places[at]! < start + POSITIONS) positions.push((places[at++]! - start) | 0)
        for (const file of this.holders.byId.get(id) ?? []) {
          found.set(
            file,
            found
              .get(file)
              ?.concat(positions)
              .sort((one, other) => one - other) ?? positions,
          )
        }
      }
    }
    return found
  }

  private read<Value>(work: (database: DatabaseSync) => Value): Value {
    if (!this.wanted) {
      const { graph, plain, textOf } = this.searched
      const versions = Map.groupBy([...graph.files(), ...plain.values()], ({ version }) => version)
      this.wanted = {
        versions,
        streamOf(version) {
          const text = textOf(versions.get(version)![0]!.path)
          return text === undefined ? undefined : wordStreamOf(text)
        },
      }
    }
    return this.store.read(this.wanted, work)
  }
}

/** A name is looked up by its longest identifier. */
function termsFor(name: string): string[] {
  const [longest] = identifiersOf(name).toSorted((one, other) => other.length - one.length)
  return longest === undefined ? [] : [keyOf(longest) + WHOLE]
}

/** A file that showed no words may only have been unreadable then. */
function lacksLineEnds(file: GraphFile): boolean {
  return !lineEnds.get(file)?.at(-1)
}

function loadLineEnds(database: DatabaseSync, files: readonly GraphFile[]): void {
  const fresh = files.filter(lacksLineEnds)
  const versions = fresh.map(({ version }) => version)
  if (fresh.length === 0) return
  for (const [at, ends] of selectLineEnds(database, versions).entries()) lineEnds.set(fresh[at]!, ends)
}

function linesAt(ends: Uint32Array, positions: readonly number[]): number[] {
  const lines: number[] = []
  for (const position of positions)
    if (lines.length === 0 || position >= ends[lines.at(-1)! - 1]!) lines.push(lineAt(ends, position))
  return lines
}

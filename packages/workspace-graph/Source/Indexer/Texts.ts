import { join } from 'node:path'
import { readText, versionOf } from '../Files/ReadFile.ts'
import type { GraphFile } from '../Interface/CodeGraph.ts'

/** How much text is kept, so that a warm answer reads no file. */
const KEPT_CHARACTERS = 8_000_000
const MOST_UNINDEXED = 50
const MOST_UNINDEXED_CHARACTERS = 32_000_000

interface Kept {
  text: string
  lines?: readonly string[]
  /** Where each line starts, as far as lines have been asked for. */
  starts?: number[]
}

/** A file's text outlives the revision, so an edit has no other file read again. */
const held = { byFile: new WeakMap<GraphFile, Kept>(), characters: 0 }

/** The indexed files' text, as it was parsed, for one revision. */
export class Texts {
  private readonly root: string
  private readonly fileAt: (path: string) => GraphFile | undefined
  private readonly others = new Map<string, string | undefined>()
  private spareCharacters = MOST_UNINDEXED_CHARACTERS

  constructor(root: string, fileAt: (path: string) => GraphFile | undefined) {
    this.root = root
    this.fileAt = fileAt
  }

  text(path: string): string | undefined {
    return this.read(path)?.text
  }

  lines(path: string): readonly string[] | undefined {
    const kept = this.read(path)
    return kept && (kept.lines ??= kept.text.split('\n'))
  }

  line(path: string, line: number): string | undefined {
    const kept = this.read(path)
    if (!kept || !(line >= 1)) return undefined
    const { text, lines } = kept
    if (lines) return lines[line - 1]
    const starts = (kept.starts ??= [0])
    while (starts.length < line) {
      const next = text.indexOf('\n', starts.at(-1)) + 1
      if (next === 0) return undefined
      starts.push(next)
    }
    const start = starts[line - 1]
    const end = text.indexOf('\n', start)
    return text.slice(start, end === -1 ? undefined : end)
  }

  /** A file that a limit kept out of the index, for as long as such files are few enough to search one by one. */
  unindexed(path: string): string | undefined {
    if (!this.others.has(path)) {
      const read = this.others.size < MOST_UNINDEXED ? readText(join(this.root, path), this.spareCharacters) : undefined
      if (!read) return undefined
      this.others.set(path, 'text' in read ? read.text : undefined)
      if ('text' in read) this.spareCharacters -= read.text.length
    }
    return this.others.get(path)
  }

  private read(path: string): Kept | undefined {
    const file = this.fileAt(path)
    if (!file || held.byFile.has(file)) return file && held.byFile.get(file)
    const read = readText(join(this.root, path), 2 ** 28, file.version)
    if (!('text' in read) || versionOf(read.text) !== file.version) return undefined
    if (held.characters > KEPT_CHARACTERS) {
      held.byFile = new WeakMap()
      held.characters = 0
    }
    held.characters += read.text.length
    held.byFile.set(file, read)
    return read
  }
}

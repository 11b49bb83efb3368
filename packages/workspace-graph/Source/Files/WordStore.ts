import { randomInt } from 'node:crypto'
import { DatabaseSync } from 'node:sqlite'
import type { WordStream } from '../Facts/WordStream.ts'

export const WORD_TABLES = `
  DROP TABLE IF EXISTS texts;
  DROP TABLE IF EXISTS places;
  DROP TABLE IF EXISTS words;
  CREATE TABLE texts (id INTEGER PRIMARY KEY AUTOINCREMENT, version TEXT UNIQUE, size INTEGER, line_ends BLOB);
  CREATE VIRTUAL TABLE words USING fts5(keys, content='', contentless_delete=1, tokenize="ascii tokenchars '_'");
  CREATE VIRTUAL TABLE places USING fts5vocab(words, instance);
  INSERT INTO words (words, rank) VALUES ('automerge', 16);
  PRAGMA application_id = 0`

/** A place is a text's id times this, plus a position in it. */
export const POSITIONS = 2 ** 28
/** A first index is written as it goes, so that it overlaps the parsing and holds little. */
const MOST_PENDING = 2_000_000

/** The database that the words share with the facts. */
export interface Home {
  /** @returns false when the work could not be done. */
  use(work: (database: DatabaseSync) => void): boolean
}

export interface Wanted<Holders = unknown> {
  /** The versions of all the texts in the workspace. */
  versions: ReadonlyMap<string, Holders>
  /** Undefined when no file has that text any more. */
  streamOf(version: string): WordStream | undefined
}

/**
 * The words of each text, under its version, in SQLite's FTS5. Other processes may write to the same database or delete
 * it, so each read first adds whatever is wanted and missing. Where the database cannot be used, it works in memory.
 */
export class WordStore {
  /** By version. It is right for as long as a `read` runs, and for all that is wanted afterwards. */
  texts = new Map<string, { id: number; size: number }>()
  private readonly home: Home | undefined
  private readonly pending = new Map<string, WordStream>()
  private pendingLength = 0
  private memory: DatabaseSync | undefined
  /** What the last read saw. Every write draws a new generation. */
  private seen: { generation: unknown; wanted: Wanted } | undefined

  constructor(home?: Home) {
    this.home = home
  }

  /** Takes words that a parser has made, which saves reading the file again. */
  add(version: string, stream: WordStream): void {
    this.pending.set(version, stream)
    this.pendingLength += stream.keys.length
    if (this.pendingLength > MOST_PENDING) this.flush()
  }

  flush(): void {
    if (this.pending.size === 0) return
    this.use((database) => {
      database.exec('BEGIN IMMEDIATE')
      insert(database, this.pending)
      database.exec('COMMIT')
    })
    this.pending.clear()
    this.pendingLength = 0
  }

  read<Value>(wanted: Wanted, work: (database: DatabaseSync) => Value): Value {
    this.flush()
    let value!: Value
    this.use((database) => {
      database.exec('BEGIN')
      if (this.seen?.wanted !== wanted || this.seen.generation !== generationOf(database)) this.follow(database, wanted)
      value = work(database)
      database.exec('COMMIT')
    })
    return value
  }

  private follow(database: DatabaseSync, wanted: Wanted): void {
    this.list(database)
    const { versions } = wanted
    if (this.texts.size !== versions.size || versions.keys().some((version) => !this.texts.has(version))) {
      // A reader that turns into a writer does not wait for other writers.
      const listed = generationOf(database)
      database.exec('COMMIT; BEGIN IMMEDIATE')
      if (generationOf(database) !== listed) this.list(database)
      const removals = ['words WHERE rowid', 'texts WHERE id'].map((rows) =>
        database.prepare(`DELETE FROM ${rows} = ?`),
      )
      for (const [version, { id }] of this.texts) {
        if (versions.has(version)) continue
        for (const each of removals) each.run(id)
        this.texts.delete(version)
      }
      const missing = versions.keys().filter((version) => !this.texts.has(version))
      insert(
        database,
        missing.map((version) => [version, wanted.streamOf(version)]),
      )
      if (this.texts.size < versions.size) this.list(database)
    }
    this.seen = { generation: generationOf(database), wanted }
  }

  private list(database: DatabaseSync): void {
    const { rows } = database
      .prepare('SELECT json_group_array(json_array(version, id, size)) AS rows FROM texts')
      .get()!
    const texts = JSON.parse(rows as string) as [string, number, number][]
    this.texts = new Map(texts.map(([version, id, size]) => [version, { id, size }]))
  }

  private use(work: (database: DatabaseSync) => void): void {
    if (!this.memory && this.home?.use(work)) return
    if (!this.memory) (this.memory = new DatabaseSync(':memory:')).exec(WORD_TABLES)
    if (this.memory.isTransaction) this.memory.exec('ROLLBACK')
    work(this.memory)
  }
}

function generationOf(database: DatabaseSync): unknown {
  return database.prepare('PRAGMA application_id').get()!.application_id
}

function insert(database: DatabaseSync, streams: Iterable<[string, WordStream | undefined]>): void {
  const addText = database.prepare('INSERT OR IGNORE INTO texts (version, size, line_ends) VALUES (?, ?, ?)')
  const addWords = database.prepare('INSERT INTO words (rowid, keys) VALUES (?, ?)')
  for (const [version, stream] of streams) {
    if (!stream) continue
    const { changes, lastInsertRowid } = addText.run(version, stream.lineEnds.at(-1)!, stream.lineEnds)
    if (changes > 0) addWords.run(lastInsertRowid, stream.keys)
  }
  database.exec(`PRAGMA application_id = ${randomInt(1, 2 ** 31)}`)
}

/** For each term, its places in order. A term is bound as a value, so it cannot be read as query syntax. */
export function selectPlaces(database: DatabaseSync, terms: readonly string[]): number[][] {
  const select = database.prepare(
    `SELECT json_group_array(doc * ${POSITIONS} + offset) AS places FROM places WHERE term = ?`,
  )
  return terms.map((term) => JSON.parse(select.get(term)!.places as string) as number[])
}

export function selectLineEnds(database: DatabaseSync, versions: readonly string[]): Uint32Array[] {
  const select = database.prepare('SELECT line_ends FROM texts WHERE version = ?')
  return versions.map((version) => {
    const bytes = select.get(version)?.line_ends as Uint8Array | undefined
    return bytes ? new Uint32Array(bytes.slice().buffer) : new Uint32Array(1)
  })
}

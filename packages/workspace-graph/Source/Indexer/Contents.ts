import { UNSETTLED, type Found } from '../Files/Inspect.ts'
import type { Refusal } from '../Files/ReadFile.ts'
import type { FileFacts } from '../Facts/Facts.ts'
import type { WordStore } from '../Files/WordStore.ts'
import type { GraphFile, MutableCodeGraph } from '../Interface/CodeGraph.ts'
import { familyOf, type Language } from '../Interface/Language.ts'
import { languageOf, languages, plainText } from '../Language/Languages.ts'
import { Graph } from '../Graph/Graph.ts'
import { SourceFile } from '../Program/SourceFile.ts'
import type { Job, Parsed } from './Parse/Job.ts'
import type { Cache, Row } from '../Files/Cache.ts'
import { decodeFacts } from '../Files/Encoding.ts'

/** No workspace path starts with a slash. */
const preludeKey = (language: Language): string => `/${familyOf(language)}`
const preludeLabel = (language: Language): string => `(${familyOf(language)} prelude)`

/** What the index holds for each file, kept the same in the graph and the cache. */
export class Contents {
  readonly graph: MutableCodeGraph
  /** Text outside the graph. */
  readonly plain = new Map<string, GraphFile>()
  /** Of source files. A plain file that turns out to be no text is only dropped. */
  readonly refusals = new Map<string, Refusal>()
  /** The paths whose facts or refusal changed since the caller last cleared this. */
  readonly changed = new Set<string>()
  /** The same for all of `plain`. */
  hasPlainChanged = false
  /** Of each file, as the scan found it. */
  readonly stamps = new Map<string, string>()
  private readonly cache: Cache
  private readonly words: WordStore
  private readonly preludes = new Map<string, Row | 'set'>()

  constructor(root: string, cache: Cache, words: WordStore) {
    this.graph = new Graph(root)
    this.cache = cache
    this.words = words
  }

  /** Takes in the cached files that are still there. @returns how many rows were damaged. */
  load(isThere: (path: string) => boolean): number {
    let damaged = 0
    this.cache.load((row) => {
      const { path, stamp, outcome } = row
      if (String(path).startsWith('/')) return void this.preludes.set(path, row)
      if (!isThere(path)) return this.cache.delete(path)
      if (outcome === 'not text') return void this.stamps.set(path, stamp)
      if (outcome === 'skipped' || outcome === 'failed')
        return this.refuse(path, stamp, { outcome, reason: row.reason })
      const facts = intact(row)
      if (facts) this.accept(path, stamp, row.version, facts)
      else damaged++
    })
    return damaged
  }

  /** Takes in what a scan found at a path, and gives the job that this calls for, if any. */
  compare(path: string, found: Found | undefined): Job | undefined {
    if (found && !found.refusal) {
      if (found.stamp !== UNSETTLED && found.stamp === this.stamps.get(path)) return undefined
      return { path, size: found.size, held: (this.graph.file(path) ?? this.plain.get(path))?.version }
    }
    if (this.stamps.has(path)) this.cache.delete(path)
    if (found?.refusal) this.refuse(path, UNSETTLED, found.refusal)
    else if (this.stamps.delete(path)) this.forget(path)
    return undefined
  }

  /** The jobs for the preludes that these files need and the cache cannot supply. */
  preludeJobs(paths: Iterable<string>): Job[] {
    const jobs = new Map<string, Job>()
    for (const path of paths) {
      const language = languageOf(path)
      const owner = language && preludeOwner(language)
      if (!owner) continue
      const row = this.preludes.get(preludeKey(owner))
      if (row === 'set') continue
      const facts = row && intact(row)
      if (facts) this.setPrelude(owner, facts)
      else jobs.set(preludeKey(owner), { path: `prelude${owner.extensions[0]}`, size: 0, isPrelude: true })
    }
    return [...jobs.values()]
  }

  /** Puts a result in the cache. */
  save({ path, isPrelude, held }: Job, stamp: string, parsed: Parsed): void {
    const isPlain = !languageOf(path)
    if (parsed.outcome === 'unchanged') this.cache.restamp(path, stamp, held!)
    else if (parsed.outcome === 'indexed') {
      // The result is kept until every file is parsed: without its words, and apart from the message that held them.
      const { version, words } = parsed
      const facts = (parsed.facts = new Uint8Array(parsed.facts))
      delete parsed.words
      const key = isPrelude ? preludeKey(languageOf(path)!) : path
      this.cache.put({ path: key, stamp, version, facts, outcome: isPlain ? 'text' : 'indexed', reason: '' })
      if (words) this.words.add(version, words)
    } else if (parsed.lasting && !isPrelude) {
      this.cache.put({ ...parsed, path, stamp, version: '', facts: null, ...(isPlain && { outcome: 'not text' }) })
    } else this.cache.delete(path)
  }

  /** Puts a result in the graph. */
  take({ path, isPrelude }: Job, stamp: string, parsed: Parsed): void {
    if (parsed.outcome === 'unchanged') this.stamps.set(path, stamp)
    else if (parsed.outcome !== 'indexed' && !languageOf(path)) {
      this.forget(path)
      this.stamps.set(path, stamp)
    } else if (parsed.outcome !== 'indexed') {
      // Without its prelude a language proves fewer edges, which must not pass unreported.
      const subject = isPrelude ? preludeLabel(languageOf(path)!) : path
      this.refuse(subject, stamp, { outcome: parsed.outcome, reason: parsed.reason })
    } else if (isPrelude) this.setPrelude(languageOf(path)!, decodeFacts(parsed.facts))
    else this.accept(path, stamp, parsed.version, decodeFacts(parsed.facts))
  }

  /** Makes the next scan try the failed files again. */
  forgetFailures(): void {
    for (const [path, { outcome }] of this.refusals) if (outcome === 'failed') this.stamps.set(path, UNSETTLED)
  }

  private setPrelude(language: Language, facts: FileFacts): void {
    this.graph.setPrelude(language, facts)
    this.preludes.set(preludeKey(language), 'set')
    if (this.refusals.delete(preludeLabel(language))) this.changed.add(preludeLabel(language))
  }

  private accept(path: string, stamp: string, version: string, facts: FileFacts): void {
    this.stamps.set(path, stamp)
    if (this.refusals.delete(path)) this.changed.add(path)
    // A script moves in and out of the graph with its first line.
    if (facts.ending ? this.plain.has(path) : !languageOf(path) && this.graph.file(path)) this.forget(path)
    if (languageOf(facts.ending ?? path)) {
      this.graph.set(path, version, facts)
      this.changed.add(path)
    } else {
      this.plain.set(path, new SourceFile(path, version, plainText, facts))
      this.hasPlainChanged = true
    }
  }

  private forget(path: string): void {
    if (this.plain.delete(path)) this.hasPlainChanged = true
    if (this.refusals.delete(path) || this.graph.file(path)) this.changed.add(path)
    if (this.graph.file(path)) this.graph.delete(path)
  }

  private refuse(path: string, stamp: string, refusal: Refusal): void {
    this.stamps.set(path, stamp)
    if (this.refusals.get(path)?.reason === refusal.reason) return
    this.forget(path)
    this.refusals.set(path, refusal)
    this.changed.add(path)
  }
}

function preludeOwner(language: Language): Language | undefined {
  return languages.find((each) => each.prelude && familyOf(each) === familyOf(language))
}

/** Undefined for a damaged row, whose file is then parsed like a new one. */
function intact(row: Row): FileFacts | undefined {
  try {
    return decodeFacts(row.facts!)
  } catch {
    return undefined
  }
}

import { join } from 'node:path'
import { collectBuffers } from '../Base/Tuning.ts'
import { UNSETTLED, type Found } from '../Files/Inspect.ts'
import type { IndexProgress, IndexReport } from '../Interface/Workspaces.ts'
import type { FileProblem, WorkspaceView } from '../Interface/WorkspaceView.ts'
import { languageOf } from '../Language/Languages.ts'
import type { Job, Parsed } from './Parse/Job.ts'
import { Parser } from './Parse/Parser.ts'
import { Pool } from './Parse/Pool.ts'
import { Cache } from '../Files/Cache.ts'
import { Changes } from '../Files/Changes.ts'
import { overLimits } from '../Files/PlainText.ts'
import { holdsVersion } from '../Files/ReadFile.ts'
import { WordStore } from '../Files/WordStore.ts'
import { Contents } from './Contents.ts'
import { Manifests } from './Manifests.ts'
import type { Change, Opening } from '../Interface/Protocol.ts'
import { reportOf } from './Report.ts'
import { viewOf } from './View.ts'

export interface WorkspaceListener {
  /** The watcher heard something, so a `sync` is due. */
  stirred(): void
  progress(progress: IndexProgress): void
  changed(change: Change): void
  /** A line for the ledger. */
  event(text: string): void
}

/** A long first index is saved as it goes, so that a kill loses little. */
const FILES_PER_SAVE = 500
const FILES_WORTH_SAVING = 20
/** A parser that has read this much holds a large heap, which is given back before linking needs the room. */
const BULK_BYTES = 1_500_000
const LARGEST_WARM_UP_BYTES = 50_000

/** One workspace's index. Its async methods must not overlap. */
export class Workspace {
  readonly changes: Changes
  private readonly opening: Opening
  private readonly listener: WorkspaceListener
  private readonly cache: Cache
  private readonly words: WordStore
  private readonly parser: Parser
  private readonly pool: Pool
  private contents: Contents
  private manifests: Manifests
  private view: WorkspaceView | undefined
  private unread = new Map<string, FileProblem>()
  private isLoaded = false
  private parsedCount = 0
  private reportedWarnings: readonly string[] = []

  constructor(opening: Opening, listener: WorkspaceListener) {
    const { root, settings } = opening
    this.opening = opening
    this.listener = listener
    this.cache = new Cache(opening.cacheFolder, root, listener.event)
    this.words = new WordStore(this.cache)
    this.parser = new Parser(root, settings)
    this.pool = new Pool(this.parser, () => new Parser(root, settings))
    this.changes = new Changes(root, settings, listener.stirred)
    this.contents = new Contents(root, this.cache, this.words)
    this.manifests = new Manifests(root)
  }

  /** Takes in every change so far. With none, it touches no file. */
  async sync(): Promise<WorkspaceView> {
    const { tree } = this.changes
    if (!this.view) this.listener.progress({ phase: 'discover', done: 0, total: 0 })
    // A sync that failed leaves its paths behind for the next.
    if (!this.changes.look() && tree.touched.size === 0 && this.view) return this.view
    this.applyTextLimits()
    if (!this.isLoaded) {
      this.cache.inherit([...tree.files.keys()])
      const damaged = this.contents.load((path) => this.wanted(path) !== undefined)
      if (damaged > 0) this.listener.event(`cache repaired (${damaged} damaged entries)`)
      this.isLoaded = true
    }
    await this.parse(this.compare())
    tree.touched.clear()
    return this.publish()
  }

  async index(rebuild: boolean): Promise<IndexReport> {
    return (await this.refresh(rebuild))()
  }

  /** Compares every file with the index. @returns what links the graph and reports, which only reads. */
  async refresh(rebuild: boolean): Promise<() => IndexReport> {
    if (rebuild) {
      this.cache.clear()
      // Clearing fails on a full disk, and what is left must not be taken for the rebuilt index.
      this.isLoaded = true
      this.contents = new Contents(this.opening.root, this.cache, this.words)
      this.manifests = new Manifests(this.opening.root)
    }
    this.contents.forgetFailures()
    this.changes.suspectAll()
    this.parsedCount = 0
    const view = await this.sync()
    this.save()
    this.listener.progress({ phase: 'link', done: 0, total: view.graph.files().length })
    const [parsed, leftOut] = [this.parsedCount, this.changes.tree.leftOut()]
    return () => reportOf(this.view!, parsed, leftOut)
  }

  save(): void {
    this.flush()
    const warnings = this.warnings()
    for (const each of warnings) if (!this.reportedWarnings.includes(each)) this.listener.event(`warning (${each})`)
    this.reportedWarnings = warnings
  }

  /** Has a parser ready for the language that most files are in. */
  expectEdits(): void {
    if (this.parser.isRunning) return
    const { files } = this.changes.tree
    const byLanguage = Map.groupBy(this.view?.graph.files() ?? [], ({ language }) => language)
    const [commonest = []] = [...byLanguage.values()].toSorted((one, other) => other.length - one.length)
    const jobs = commonest.map(({ path }) => ({ path, size: files.get(path)?.size ?? Infinity }))
    const [job] = jobs
      .filter(({ size }) => size <= LARGEST_WARM_UP_BYTES)
      .toSorted((one, other) => other.size - one.size)
    if (job) this.parser.warm(job)
  }

  /** Frees the parser's memory. The next change starts it again. */
  rest(): Promise<void> {
    return this.parser.stop()
  }

  close(): Promise<void> {
    this.changes.close()
    this.flush()
    this.cache.close()
    return this.pool.close()
  }

  private flush(): void {
    this.words.flush()
    this.cache.flush()
  }

  /** A change to one file can push others over the limits, or let them in. */
  private applyTextLimits(): void {
    const { plain, touched } = this.changes.tree
    const unread = overLimits(plain, this.opening.settings.maxTextFiles)
    for (const path of new Set(unread.keys()).symmetricDifference(new Set(this.unread.keys()))) {
      touched.add(path)
      this.contents.hasPlainChanged = true
    }
    this.unread = unread
  }

  /** What the scan found at a path, if the index should hold it. */
  private wanted(path: string): Found | undefined {
    const { files, plain } = this.changes.tree
    const found = files.get(path)
    if (found?.refusal || languageOf(path)) return found
    return this.unread.has(path) ? undefined : plain.get(path)
  }

  private warnings(): string[] {
    return [this.cache.trouble, this.changes.warning].filter((warning) => warning !== undefined)
  }

  private compare(): Job[] {
    const { contents, manifests } = this
    const { tree } = this.changes
    const changedManifests = manifests.update(tree)
    for (const path of changedManifests) contents.changed.add(path)
    if (changedManifests.length > 0) contents.graph.setManifests(manifests.paths)
    const jobs: Job[] = []
    for (const path of tree.touched) {
      const job = contents.compare(path, this.wanted(path))
      if (job && !this.isOnlyTouched(job)) jobs.push(job)
    }
    return [...contents.preludeJobs([...contents.changed, ...jobs.map(({ path }) => path)]), ...jobs]
  }

  /** Every file of a new worktree is, and finding that out needs no parser. */
  private isOnlyTouched(job: Job): boolean {
    const { root, settings } = this.opening
    if (!job.held || !holdsVersion(join(root, job.path), settings.maxFileBytes, job.held)) return false
    const result = [job, this.wanted(job.path)!.stamp, { outcome: 'unchanged' }] as const
    this.contents.save(...result)
    this.contents.take(...result)
    return true
  }

  private async parse(jobs: readonly Job[]): Promise<void> {
    const isSource = (job: Job): boolean => !job.isPrelude && languageOf(job.path) !== undefined
    const total = jobs.filter(isSource).length
    const results: [Job, stamp: string, Parsed][] = []
    let done = 0
    await this.pool.parse(jobs, (batch) => {
      for (const [job, parsed] of batch) {
        const stamp = this.wanted(job.path)?.stamp ?? UNSETTLED
        this.contents.save(job, stamp, parsed)
        results.push([job, stamp, parsed])
        if (!isSource(job)) continue
        done++
        if (parsed.outcome !== 'unchanged') this.parsedCount++
      }
      if (this.cache.pendingCount >= FILES_PER_SAVE) this.cache.flush()
      this.listener.progress({ phase: 'parse', done, total })
      if (total > FILES_WORTH_SAVING) collectBuffers()
    })
    // A sandbox may end every process as soon as its command has an answer.
    if (jobs.length > FILES_WORTH_SAVING) this.flush()
    if (jobs.reduce((bytes, { size }) => bytes + size, 0) > BULK_BYTES) await this.parser.stop()
    // Facts stay compressed until now, so that the graph and the parser do not peak together.
    for (const result of results) this.contents.take(...result)
  }

  private publish(): WorkspaceView {
    const { contents, view: old } = this
    const uncovered = this.changes.tree.uncovered()
    const isSame =
      old?.graph === contents.graph &&
      contents.changed.size === 0 &&
      JSON.stringify(uncovered) === JSON.stringify(old.uncovered)
    if (isSame && !contents.hasPlainChanged) return old
    contents.hasPlainChanged = false
    const revision = (old ?? this.opening).revision + Number(!isSame)
    const view = (this.view = viewOf(contents, this.words, {
      root: this.opening.root,
      revision,
      uncovered,
      unread: [...this.unread.values()],
      warnings: () => this.warnings(),
      parse: (texts) => this.parser.factsOf(texts),
    }))
    if (isSame) return view
    const paths = old && [...contents.changed].toSorted()
    contents.changed.clear()
    const counts = { indexed: view.graph.files().length, skipped: view.skipped.length, failed: view.failed.length }
    this.listener.changed({ revision, paths, ...counts })
    return view
  }
}

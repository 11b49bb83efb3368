import type { Settings } from './Interface/Settings.ts'
import type { Intent, Target } from './Interface/Suggestion.ts'
import { lineOf } from './Notice.ts'

/** What a notice is about. */
export interface Topic {
  readonly intent: Intent
  /** The file read, or the name searched for. The cooldown applies to it. */
  readonly anchor: string
  /** The anchor with the lines in view: the same question is never answered twice. */
  readonly question: string
}

/** A fact that holds until a file changes. */
interface Pinned {
  readonly path: string
  readonly stamp: string
}

/** What one agent has read and been told, and how recently. */
export class Conversation {
  readonly #stampOf: (path: string) => string
  readonly #read = new Map<string, Pinned>()
  readonly #told = new Map<string, Pinned>()
  readonly #reading = new Set<string>()
  readonly #lastNoticeAt = new Map<string, number>()
  #calls = 0
  #noticesThisTurn = 0

  constructor(stampOf: (path: string) => string) {
    this.#stampOf = stampOf
  }

  countCall(): void {
    this.#calls++
  }

  startStep(byUser: boolean): void {
    this.#reading.clear()
    if (byUser) this.#noticesThisTurn = 0
  }

  /** After a compaction the model no longer holds the files or our notices. */
  forget(): void {
    this.#read.clear()
    this.#told.clear()
  }

  /** A read that the model asked for in this step, whose result may come after that of its neighbor. */
  expectRead(path: string): void {
    this.#reading.add(path)
  }

  noteRead(path: string): void {
    this.#reading.delete(path)
    this.#read.set(path, { path, stamp: this.#stampOf(path) })
  }

  hasRead(path: string): boolean {
    return this.#reading.has(path) || this.#holds(this.#read.get(path))
  }

  wasTold(target: Target): boolean {
    return this.#holds(this.#told.get(lineOf(target)))
  }

  wasAnswered({ intent, question }: Topic): boolean {
    return this.#holds(this.#told.get(`${intent} ${question}`))
  }

  /** Why no notice may go out now, if there is a reason. */
  suppression(
    topic: Topic,
    limits: Pick<Settings, 'cooldownCalls' | 'maxNotesPerTurn'>,
  ): 'cooldown' | 'cap' | undefined {
    const last = this.#lastNoticeAt.get(`${topic.intent} ${topic.anchor}`)
    if (last !== undefined && this.#calls - last <= limits.cooldownCalls) return 'cooldown'
    return this.#noticesThisTurn >= limits.maxNotesPerTurn ? 'cap' : undefined
  }

  /** Records a notice, which may be given again once the file at `path` changes. */
  noteNotice({ intent, anchor, question }: Topic, path: string, targets: readonly Target[]): void {
    const pinned = { path, stamp: this.#stampOf(path) }
    for (const key of [`${intent} ${question}`, ...targets.map(lineOf)]) this.#told.set(key, pinned)
    this.#lastNoticeAt.set(`${intent} ${anchor}`, this.#calls)
    this.#noticesThisTurn++
  }

  #holds(fact: Pinned | undefined): boolean {
    return fact !== undefined && fact.stamp === this.#stampOf(fact.path)
  }
}

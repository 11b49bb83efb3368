import type { Term } from '../../Facts/Term.ts'

/** What a scope's names stand for at one point. Branches share all that was settled before they parted. */
export class Bindings {
  private readonly settled: Map<string, Term>
  /** What was bound since the last `settle`. */
  readonly changes: Map<string, Term>

  constructor(settled = new Map<string, Term>(), changes = new Map<string, Term>()) {
    this.settled = settled
    this.changes = changes
  }

  get(name: string): Term | undefined {
    return this.changes.get(name) ?? this.settled.get(name)
  }

  has(name: string): boolean {
    return this.get(name) !== undefined
  }

  set(name: string, term: Term): void {
    this.changes.set(name, term)
  }

  fork(): Bindings {
    return new Bindings(this.settled, new Map(this.changes))
  }

  /** Gives every binding, and makes later forks cheap. Call it only where no other branch is open. */
  settle(): ReadonlyMap<string, Term> {
    for (const [name, term] of this.changes) this.settled.set(name, term)
    this.changes.clear()
    return this.settled
  }
}

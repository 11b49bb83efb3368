import type { FactsBuilder } from '../../Facts/FactsBuilder.ts'
import { NOTHING, Space, UNKNOWN, type Term } from '../../Facts/Term.ts'
import type { Bindings } from './Bindings.ts'
import type { Frame } from './Frame.ts'

/** Looks names up as Python does, and joins what they are bound to where branches meet. */
export class Names {
  private readonly facts: FactsBuilder
  /** Terms that name a definition or an import, rather than only having its type. */
  private readonly named = new Set<Term>()
  private readonly unnarrowed = new Map<Term, Term>()
  private readonly capturing = new Set<Frame>()

  constructor(facts: FactsBuilder) {
    this.facts = facts
  }

  naming(term: Term): Term {
    this.named.add(term)
    return term
  }

  isNamed(term: Term): boolean {
    return this.named.has(term)
  }

  /** Function bodies are read after the scopes around them, so those are complete by then. */
  lookup(name: string, from: Frame): Term {
    return this.bound(name, from) ?? this.naming(this.facts.free(name, Space.Value))
  }

  bound(name: string, from: Frame): Term | undefined {
    let runsLater = false
    for (let frame: Frame | undefined = from; frame; frame = frame.parent) {
      const term = frame.current.get(name)
      if (term !== undefined && !(frame.kind === 'class' && runsLater)) {
        const mayHaveChanged = runsLater || frame.lent.has(name)
        return mayHaveChanged && frame.kind === 'function' ? this.capture(name, term, frame) : term
      }
      runsLater ||= frame.kind === 'function'
    }
    return undefined
  }

  private capture(name: string, latest: Term, frame: Frame): Term {
    if (latest === UNKNOWN || frame.borrowed.has(name)) return latest
    let slot = frame.captured.get(name)
    if (slot === undefined) frame.captured.set(name, (slot = this.facts.slot()))
    this.capturing.add(frame)
    return this.named.has(latest) ? this.naming(slot) : slot
  }

  /** An inner function may run after any of a captured name's assignments. */
  settleCaptures(): void {
    for (const frame of this.capturing) {
      const history = Map.groupBy(frame.history, ([name]) => name)
      for (const [name, slot] of frame.captured) {
        const terms = history.get(name)?.map(([, term]) => term)
        this.facts.fill(slot, terms ? this.either(name, terms) : UNKNOWN)
      }
    }
  }

  narrow(name: string, proof: Term, frame: Frame): void {
    const value = this.lookup(name, frame)
    if (frame.kind === 'module' || frame.kind === 'class' || proof === UNKNOWN) return
    const term = this.facts.narrowed(value, proof)
    this.unnarrowed.set(term, this.unnarrowed.get(value) ?? value)
    if (!frame.current.has(name)) frame.borrowed.set(name, frame)
    frame.current.set(name, term)
  }

  /** One of several bindings. Rival definitions keep the name, so that a call to it is counted as unresolved. */
  either(name: string, terms: readonly Term[]): Term {
    const { facts } = this
    const all = new Set(terms)
    const options = [...all].filter((term) => term !== NOTHING && !all.has(this.unnarrowed.get(term) ?? -1))
    if (options.length < 2 || !options.some((term) => this.named.has(term))) return facts.union(options)
    const rivals = options.map((term) => facts.shape({ entries: [{ name, space: Space.Value, term }] }))
    return this.naming(facts.member(facts.union(rivals), name))
  }

  /** Makes the frame's bindings those after any of the branches. With none, nothing goes on from here. */
  join(frame: Frame, branches: readonly Bindings[]): void {
    frame.isReachable = branches.length > 0
    if (branches.length === 0) return
    const joined = branches[0]!.fork()
    for (const name of new Set(branches.flatMap((branch) => [...branch.changes.keys()]))) {
      const terms = branches.flatMap((branch) => branch.get(name) ?? [])
      joined.set(name, terms.every((term) => term === terms[0]) ? terms[0]! : this.either(name, terms))
    }
    // A name from an outer scope was only narrowed here, and only in some of the branches.
    for (const name of frame.borrowed.keys())
      if (!branches.every((branch) => branch.has(name))) joined.changes.delete(name)
    frame.current = joined
  }
}

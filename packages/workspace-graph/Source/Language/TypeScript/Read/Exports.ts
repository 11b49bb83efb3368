import { Flag } from '../../../Facts/Facts.ts'
import type { FactsBuilder } from '../../../Facts/FactsBuilder.ts'
import { Space, WHOLE_MODULE, type Term } from '../../../Facts/Term.ts'
import type { Entry } from '../../../Facts/TermWriter.ts'
import type { Scopes } from './Scopes.ts'

/** What a module or namespace exports. */
export class Exports {
  readonly entries: Entry[] = []
  readonly bases: Term[] = []
  /** In an ambient namespace or a declaration file, nothing needs the keyword. */
  isImplicit = false
  isCommonJs = false
  /** The module that `declare module` adds to, or `global`. */
  augments: Term | 'global' | undefined
  private readonly facts: FactsBuilder
  private readonly scopes: Scopes
  private readonly locals = new Map<string, string>()

  constructor(facts: FactsBuilder, scopes: Scopes) {
    this.facts = facts
    this.scopes = scopes
  }

  add(name: string, term: Term, space: number = Space.Any): void {
    this.entries.push({ name, space, term })
  }

  /** The name may be declared further down, so it is looked up in `settle`. */
  addLocal(name: string, local: string): void {
    this.locals.set(name, local)
  }

  /** Call it before the scope closes. */
  settle(): Entry[] {
    const { facts, scopes } = this
    for (const [name, local] of this.locals) {
      const binding = scopes.find(local, Space.Any)
      if (!binding) continue
      if (binding.declaration !== -1) facts.declarations[binding.declaration]!.flags |= Flag.Exported
      const { imported } = binding
      for (let space = 1; space <= Space.Namespace; space *= 2) {
        const isOwn = binding.spaces & space && (!imported || binding.defined & space)
        if (isOwn) this.add(name, scopes.termOf(binding, space), space)
      }
      if (imported) this.add(name, facts.member(imported.module, imported.name, Space.Any))
    }
    this.locals.clear()
    return this.entries
  }

  shape(): Term {
    const { facts, bases } = this
    const entries = this.settle()
    if (!this.isCommonJs || entries.some(({ name }) => name === WHOLE_MODULE)) return facts.shape({ entries, bases })
    // Imported by default, a CommonJS module gives its `exports`.
    const whole = facts.slot()
    const shape = facts.shape({ entries: [...entries, { name: 'default', space: Space.Any, term: whole }], bases })
    facts.fill(whole, shape)
    return shape
  }
}

import { FOREIGN, Space, UNKNOWN, type Term } from '../../Facts/Term.ts'
import type { SyntaxNode } from '../TreeSitter/SyntaxNode.ts'
import { Kind, type Namespace } from './Namespace.ts'
import { Request } from './Outline.ts'
import type { Reader } from './Reader.ts'

export const STANDARD_CRATES: ReadonlySet<string> = new Set(['std', 'core', 'alloc'])

/** The entry of a crate root that holds the macros which `#[macro_export]` puts there. */
export const EXPORTED_MACROS = '!'

export const plainName = (node: SyntaxNode | undefined): string => node?.text.replace(/^r#/, '') ?? ''

/** The name that ends a path or a type: `Vec` for `std::vec::Vec<T>`. */
export function lastName(node: SyntaxNode | undefined): SyntaxNode | undefined {
  const inner = node?.field('name') ?? node?.field('type') ?? node?.field('trait')
  return inner ? lastName(inner) : node
}

/** Resolves names and paths as far as one file can. */
export class Paths {
  private readonly reader: Reader
  private readonly throughGlobs = new Map<Namespace, Map<string, Term>>()

  constructor(reader: Reader) {
    this.reader = reader
  }

  /** A variable or a type parameter. */
  local(name: string, from: Namespace): Term | undefined {
    for (let scope = from; scope !== scope.module; scope = scope.parent!) {
      const term = scope.locals?.get(name)
      if (term !== undefined || scope.names?.has(name)) return term
    }
    return undefined
  }

  /** The first name of a path. */
  first(name: string, space: number, scope: Namespace): Term {
    const { facts } = this.reader
    if (name === 'self') return scope.module.term
    if (name === 'crate') return facts.module(Request.Crate)
    if (name === 'super') return scope.module.parent?.module.term ?? facts.module(Request.Parent)
    while (scope !== scope.module && !scope.names && !scope.globs) scope = scope.parent!
    const own = scope.own(name, space, facts, this.reader.items.conditions)
    if (own !== undefined) return own
    const key = `${space} ${scope.globs?.length} ${name}`
    const known = this.throughGlobs.get(scope)?.get(key)
    if (known !== undefined) return known
    const outer = scope === scope.module ? this.unbound(name, space, scope) : this.first(name, space, scope.parent!)
    if (!scope.globs || STANDARD_CRATES.has(name)) return outer
    const otherwise = facts.shape({ entries: [{ name, space: Space.Any, term: outer }] })
    const term = facts.member(facts.shape({ bases: [...scope.opened(facts), otherwise] }), name, space)
    this.throughGlobs.set(scope, (this.throughGlobs.get(scope) ?? new Map<string, Term>()).set(key, term))
    return term
  }

  crate(name: string): Term {
    const { facts } = this.reader
    return STANDARD_CRATES.has(name) ? facts.free('std', Kind.Type) : facts.module(Request.Extern + name)
  }

  private unbound(name: string, space: number, module: Namespace): Term {
    const { facts } = this.reader
    if (space !== Kind.Macro)
      return space !== Kind.Value && /^[a-z]/.test(name) ? this.crate(name) : facts.free(name, space)
    // A `macro_rules!` reaches into the modules written below it, and across files by `#[macro_use]`.
    if (module.parent) return this.first(name, space, module.parent)
    return facts.member(facts.shape({ bases: [facts.module(Request.SharedMacros), FOREIGN] }), name, space)
  }

  /** A path, as its names. An empty first name stands for a leading `::`. */
  ofNames(names: readonly string[], space: number, scope: Namespace): Term {
    const { facts } = this.reader
    let at = 0
    let { module } = scope
    for (; names[at] === 'super' && names[at + 1] === 'super' && module.parent; at++) module = module.parent.module
    const spaceAt = (position: number): number => (position === names.length - 1 ? space : Kind.Type)
    let term =
      names[0] === '' ? this.crate(names[++at] ?? '') : this.first(names[at]!, spaceAt(at), at > 0 ? module : scope)
    while (++at < names.length) {
      const name = names[at]!
      const isMacro = spaceAt(at) === Kind.Macro
      const owner = isMacro ? facts.intersection([term, facts.member(term, EXPORTED_MACROS, Kind.Type)]) : term
      term = facts.member(owner, name, spaceAt(at))
    }
    return term
  }

  /** A written path. Types on the way are recorded as references; its end is left to the caller. */
  read(node: SyntaxNode | undefined, space: number, scope: Namespace): Term {
    if (!node) return UNKNOWN
    const { facts, types } = this.reader
    if (node.type.startsWith('generic_type')) {
      for (const argument of node.field('type_arguments')?.children ?? []) types.read(argument, scope)
      return this.read(node.field('type'), space, scope)
    }
    if (node.type === 'bracketed_type') {
      const inner = node.children[0]
      if (inner?.type !== 'qualified_type') return types.read(inner, scope)
      types.read(inner.field('alias'), scope)
      return types.read(inner.field('type'), scope)
    }
    if (!node.type.startsWith('scoped_')) {
      const name = plainName(node)
      return (/^[A-Z]/.test(name) ? this.local(name, scope) : undefined) ?? this.first(name, space, scope)
    }
    const path = node.field('path')
    const name = plainName(node.field('name'))
    if (!path) return this.crate(name)
    if (path.text === 'Self') {
      const associated = this.local(`Self::${name}`, scope)
      if (associated !== undefined) return associated
    }
    const owner = this.read(path, Kind.Type, scope)
    if (path.text !== 'Self' && /^[A-Z]/.test(lastName(path)?.text ?? '')) this.reader.refer(owner, path, scope)
    return facts.member(owner, name, space)
  }
}

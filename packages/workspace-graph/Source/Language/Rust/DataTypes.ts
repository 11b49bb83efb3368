import type { Term } from '../../Facts/Term.ts'
import type { Entry } from '../../Facts/TermWriter.ts'
import type { SyntaxNode } from '../TreeSitter/SyntaxNode.ts'
import { hasAttribute, type Definition, type Item } from './Items.ts'
import { Kind, type Namespace } from './Namespace.ts'
import { plainName } from './Paths.ts'
import type { Reader } from './Reader.ts'

const DERIVED = ['Clone', 'Default']

/** Reads structs, unions and enums. */
export class DataTypes {
  /** The declarations of this file's types, by the term that names each. */
  readonly declared = new Map<Term, number>()
  private readonly reader: Reader

  constructor(reader: Reader) {
    this.reader = reader
  }

  declare(item: Item, scope: Namespace): Definition {
    const { facts, items } = this.reader
    const isEnum = item.node.type === 'enum_item'
    const index = items.declare(item, isEnum ? 'enum' : 'struct', scope)
    const name = facts.declared(index)
    this.declared.set(name, index)
    const isValue = !isEnum && item.node.field('body')?.type !== 'field_declaration_list'
    items.name(item, isValue ? Kind.Type | Kind.Value : Kind.Type, name, scope)
    return () => this.define(item, index, name, scope.child(index))
  }

  private define(item: Item, index: number, name: Term, scope: Namespace): void {
    const { facts, types } = this.reader
    const parameters = types.generics(item.node, scope)
    const self = facts.instance(name, parameters)
    scope.bind('Self', self)
    const body = item.node.field('body')
    const { entries, positional } =
      body?.type === 'enum_variant_list'
        ? { entries: this.variants(body, self, parameters, scope), positional: [] }
        : this.fields(body, scope)
    if (item.wrapper === 'pin_project' || hasAttribute(item, /^#\[(?:\w+::)?pin_project\b/)) {
      entries.push({
        name: 'project',
        space: Kind.Method,
        term: facts.signature({ returns: facts.shape({ entries: [...entries] }) }),
      })
    }
    const derives = item.attributes.map(({ text }) => (text.startsWith('#[derive(') ? text : '')).join()
    const bases = DERIVED.filter((trait) => derives.includes(trait)).map((trait) => types.standard(trait))
    const constructor = facts.signature({ parameters: positional, returns: self })
    facts.declarations[index]!.term = facts.class(parameters, facts.shape({ entries, bases }), 0, constructor)
  }

  private fields(list: SyntaxNode | undefined, scope: Namespace): { entries: Entry[]; positional: Term[] } {
    const { facts, types, items } = this.reader
    const entries: Entry[] = []
    const positional = (list?.fields('type') ?? []).map((type) => types.read(type, scope))
    for (const [position, type] of positional.entries())
      entries.push({ name: String(position), space: Kind.Field, term: facts.typeOf(type) })
    for (const field of list?.type === 'field_declaration_list' ? items.list(list.children) : []) {
      if (field.node.type !== 'field_declaration') continue
      const index = items.declare(field, 'property', scope)
      facts.declarations[index]!.term = facts.typeOf(types.read(field.node.field('type'), scope.child(index)))
      entries.push({ name: plainName(field.node.field('name')), space: Kind.Field, term: facts.declared(index) })
    }
    return { entries, positional }
  }

  /** As a value a variant makes its enum; as a type it is the enum with that variant's fields. */
  private variants(list: SyntaxNode, self: Term, typeParameters: readonly Term[], scope: Namespace): Entry[] {
    const { facts, types, items, expressions } = this.reader
    return items.list(list.children).flatMap((variant) => {
      const { node } = variant
      if (node.type !== 'enum_variant') return []
      const name = plainName(node.field('name'))
      const index = items.declare(variant, 'property', scope)
      const inner = scope.child(index)
      expressions.read(node.field('value'), inner)
      const { entries, positional } = this.fields(node.field('body'), inner)
      facts.declarations[index]!.term =
        positional.length > 0 ? facts.signature({ typeParameters, parameters: positional, returns: self }) : self
      const fields = facts.intersection([facts.shape({ entries }), self])
      return [{ name, space: Kind.Value, term: facts.declared(index) }, types.binding(name, fields)]
    })
  }
}

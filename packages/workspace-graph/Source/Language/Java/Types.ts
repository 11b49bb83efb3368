import { Role } from '../../Facts/Facts.ts'
import type { FactsBuilder } from '../../Facts/FactsBuilder.ts'
import { NOTHING, UNKNOWN, type Term } from '../../Facts/Term.ts'
import type { SyntaxNode } from '../TreeSitter/SyntaxNode.ts'
import { isCapitalised, Kind, remembered, type Names } from './Names.ts'
import type { Place } from './Place.ts'

export function isAnnotation({ type }: SyntaxNode): boolean {
  return type === 'annotation' || type === 'marker_annotation'
}

/** The names in `a.b.C`, in a type or an expression; undefined for anything else. */
export function dottedPath(node: SyntaxNode): string[] | undefined {
  if (node.type === 'identifier' || node.type === 'type_identifier') return [node.text]
  const isDotted = node.type === 'field_access' || node.type.startsWith('scoped_')
  const last = node.children.at(-1)
  const path = isDotted && last?.type.endsWith('identifier') ? dottedPath(node.children[0]!) : undefined
  return path && [...path, last!.text]
}

/** Whether a path reads as a package and then one of its classes. */
export function isFullName(path: readonly string[] | undefined): path is string[] {
  return path !== undefined && path.length > 1 && path.findIndex(isCapitalised) === path.length - 1
}

/** Reads type expressions. A primitive type is the `literal` of its keyword, and an array a shape with an `element`. */
export class Types {
  private readonly facts: FactsBuilder
  private readonly names: Names
  private readonly primitives = new Map<string, Term>()
  private readonly instances = new Map<Term, Term>()
  private readonly arrays = new Map<Term, Term>()

  constructor(facts: FactsBuilder, names: Names) {
    this.facts = facts
    this.names = names
  }

  /** A value of the type. */
  read(node: SyntaxNode | undefined, place: Place, role: Role = Role.Reference): Term {
    switch (node?.type) {
      case 'integral_type':
      case 'floating_point_type':
      case 'boolean_type':
        return this.primitive(node.text)
      case 'void_type':
        return NOTHING
      case 'identifier':
      case 'type_identifier':
        return this.names.typeParameter(node.text, place) ?? this.plain(this.name(node, place, role))
      case 'scoped_identifier':
      case 'scoped_type_identifier':
        return this.plain(this.name(node, place, role))
      case 'generic_type':
        return this.facts.instance(this.name(node, place, role), this.list(node.child('type_arguments'), place))
      case 'array_type':
        return this.withDimensions(this.read(node.field('element'), place), node)
      case 'annotated_type':
      case 'wildcard':
        return this.read(node.children.at(-1), place, role)
      default:
        return UNKNOWN
    }
  }

  list(node: SyntaxNode | undefined, place: Place, role?: Role): Term[] {
    return node?.children.map((child) => this.read(child, place, role)) ?? []
  }

  /** The class that a type names. The use is recorded in the given role, or not at all with `Role.Call`. */
  name(node: SyntaxNode, place: Place, role: Role = Role.Reference): Term {
    const { names } = this
    const [first] = node.children
    if (first && (node.type === 'generic_type' || node.type === 'annotated_type')) {
      return this.name(node.type === 'generic_type' ? first : node.children.at(-1)!, place, role)
    }
    let term: Term
    if (first) {
      const path = dottedPath(node)
      const nested = (): Term => this.facts.member(this.name(first, place), node.children.at(-1)!.text, Kind.Type)
      term = isFullName(path) ? names.qualified(path) : nested()
    } else term = names.find(node.text, Kind.Type, place) ?? UNKNOWN
    return role === Role.Call ? term : names.refer(term, node, place, role)
  }

  /** Binds a declaration's type parameters at `place`. */
  typeParameters(owner: SyntaxNode, place: Place): Term[] {
    const parameters = owner.field('type_parameters')?.children ?? []
    const terms = parameters.map((parameter) => {
      const term = this.facts.typeParameter()
      place.types.bind(parameter.child('type_identifier')?.text ?? '', { term, isParameter: true })
      return term
    })
    for (const [at, parameter] of parameters.entries()) {
      const bounds = this.list(parameter.child('type_bound'), place)
      this.facts.bound(terms[at]!, bounds.length > 0 ? this.facts.intersection(bounds) : this.standard('Object'))
    }
    return terms
  }

  /** Applies the `[]` that a node has in its `dimensions`. */
  withDimensions(type: Term, node: SyntaxNode): Term {
    for (const { role, type: kind, text } of node.children) {
      const count = role !== 'dimensions' ? 0 : kind === 'dimensions' ? text.split('[').length - 1 : 1
      for (let added = 0; added < count; added++) type = this.arrayOf(type)
    }
    return type
  }

  arrayOf(element: Term): Term {
    const { facts } = this
    return remembered(this.arrays, element, () => {
      const array = facts.slot()
      const entries = [
        { name: 'length', space: Kind.Field, term: this.primitive('int') },
        { name: 'clone', space: Kind.Method, term: facts.signature({ returns: array }) },
      ]
      facts.fill(array, facts.shape({ element, entries, bases: [this.standard('Object')] }))
      return array
    })
  }

  primitive(keyword: string): Term {
    return remembered(this.primitives, keyword, () => this.facts.literal(keyword))
  }

  /** A value of a class of `java.lang`. */
  standard(name: string): Term {
    return this.plain(this.names.standard(name))
  }

  plain(name: Term): Term {
    return remembered(this.instances, name, () => this.facts.instance(name))
  }
}

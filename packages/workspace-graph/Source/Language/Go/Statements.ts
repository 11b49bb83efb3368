import type { FactsBuilder } from '../../Facts/FactsBuilder.ts'
import { UNKNOWN, type Term } from '../../Facts/Term.ts'
import type { SyntaxNode } from '../TreeSitter/SyntaxNode.ts'
import { Expressions } from './Expressions.ts'
import type { Names } from './Names.ts'
import { RANGE_KEY, type Types } from './Types.ts'

/** The specs of a `var`, `const`, `type` or `import` declaration, grouped or not. */
export function specsOf(declaration: SyntaxNode): readonly SyntaxNode[] {
  return declaration.children.flatMap((child) => (child.type.endsWith('_list') ? child.children : child))
}

/** Reads function bodies, and binds each local variable to the term of its type. */
export class Statements {
  readonly expressions: Expressions
  private readonly names: Names
  private readonly facts: FactsBuilder
  private readonly types: Types
  private readonly readLocalType: (spec: SyntaxNode) => void

  constructor(names: Names, types: Types, readLocalType: (spec: SyntaxNode) => void) {
    this.names = names
    this.facts = names.facts
    this.types = types
    this.readLocalType = readLocalType
    this.expressions = new Expressions(names, types, (literal) => this.readFunction(literal))
  }

  /** Reads a function's signature and body, and gives the signature. */
  readFunction(node: SyntaxNode): Term {
    this.names.enter()
    const signature = this.types.signature(node, this.types.typeParameters(node), true)
    this.readAll(node.field('body'))
    this.names.leave()
    return signature
  }

  /** The terms of the names in a `var` or `const` spec. */
  valuesOf(spec: SyntaxNode, count: number): Term[] {
    const type = spec.field('type')
    const declared = type && this.types.read(type)
    const values = this.spread(spec.field('value')?.children ?? [], count)
    return Array.from({ length: count }, (_, at) => declared ?? values[at] ?? UNKNOWN)
  }

  private readAll(node: SyntaxNode | undefined): void {
    if (node) for (const child of node.children) this.read(child)
  }

  private read(node: SyntaxNode): void {
    switch (node.type) {
      case 'block':
      case 'if_statement':
      case 'for_statement':
      case 'expression_switch_statement':
      case 'expression_case':
      case 'default_case':
      case 'communication_case':
        this.names.enter()
        this.readAll(node)
        return this.names.leave()
      case 'statement_list':
      case 'for_clause':
      case 'labeled_statement':
      case 'select_statement':
      case 'ERROR':
        return this.readAll(node)
      case 'short_var_declaration':
      case 'receive_statement':
      case 'range_clause':
        return node.has(':=') ? this.define(node) : this.readAll(node)
      case 'var_declaration':
      case 'const_declaration':
        for (const spec of specsOf(node)) {
          const names = spec.fields('name')
          this.valuesOf(spec, names.length).forEach((value, at) => this.names.bindLocal(names[at], value))
        }
        return
      case 'type_declaration':
        return specsOf(node).forEach((spec) => this.readLocalType(spec))
      case 'type_switch_statement':
        return this.typeSwitch(node)
      default:
        this.expressions.read(node)
    }
  }

  private define(node: SyntaxNode): void {
    const left = node.field('left')?.children ?? []
    const right = node.field('right')
    if (!right) return
    let values: Term[]
    if (node.type === 'range_clause') {
      const container = this.expressions.read(right)
      values = [this.facts.member(container, RANGE_KEY), this.facts.element(container)]
    } else values = this.spread(right.type === 'expression_list' ? right.children : [right], left.length)
    for (const [at, name] of left.entries()) {
      // `:=` only assigns to a name that this very scope has, which keeps its type.
      if (!this.names.scope.own(name.text)) this.names.bindLocal(name, values[at] ?? UNKNOWN)
    }
  }

  /** One term for each of `count` names, where a single call may give them all. */
  private spread(values: readonly SyntaxNode[], count: number): Term[] {
    const terms = values.map((value) => this.expressions.read(value))
    const isCall = values[0]?.type === 'call_expression' || values[0]?.type === 'type_conversion_expression'
    if (count < 2 || values.length > 1 || !isCall) return terms
    return Array.from({ length: count }, (_, at) => this.facts.member(terms[0]!, String(at)))
  }

  private typeSwitch(node: SyntaxNode): void {
    const { names } = this
    names.enter()
    for (const initializer of node.fields('initializer')) this.read(initializer)
    const subject = this.expressions.read(node.field('value'))
    for (const clause of node.children) {
      if (!clause.type.endsWith('_case')) continue
      const types = clause.fields('type').map((type) => (type.text === 'nil' ? subject : this.types.read(type)))
      names.enter()
      names.bindLocal(node.field('alias')?.children[0], types.length === 1 ? types[0]! : subject)
      this.readAll(clause.child('statement_list'))
      names.leave()
    }
    names.leave()
  }
}

import { Flag, Role, type Form } from '../../Facts/Facts.ts'
import type { DeclarationParts, FactsBuilder } from '../../Facts/FactsBuilder.ts'
import { Space, UNKNOWN, type Term } from '../../Facts/Term.ts'
import type { Entry } from '../../Facts/TermWriter.ts'
import { docBefore } from '../TreeSitter/DocComment.ts'
import type { SyntaxNode } from '../TreeSitter/SyntaxNode.ts'
import { methodKey } from './MethodKey.ts'
import { isExported, type Names } from './Names.ts'
import { specsOf, Statements } from './Statements.ts'
import { Types } from './Types.ts'

const TEST_NAME = /^(?!TestMain$)(Test|Benchmark|Fuzz|Example)(?!\p{Ll})/u
const TYPE_FORMS: Readonly<Record<string, Form>> = { struct_type: 'struct', interface_type: 'interface' }

interface Receiver {
  typeParameters: Term[]
  methods: Entry[]
}

/** Reads a file's declarations: first all their names, and then what each is. */
export class Declarations {
  readonly exports: Entry[] = []
  private readonly names: Names
  private readonly facts: FactsBuilder
  private readonly types: Types
  private readonly statements: Statements
  private readonly isTestFile: boolean
  private readonly receivers = new Map<string, Receiver>()
  private readonly pending: { from: number; read: () => void }[] = []

  constructor(names: Names, isTestFile: boolean) {
    this.names = names
    this.facts = names.facts
    this.isTestFile = isTestFile
    this.types = new Types(names)
    this.statements = new Statements(names, this.types, (spec) => this.readLocalType(spec))
  }

  read(root: SyntaxNode): void {
    this.declareAll(root)
    for (const { from, read } of this.pending) {
      this.names.from = from
      read()
    }
    for (const [name, { typeParameters, methods }] of this.receivers) {
      const shape = this.facts.shape({ entries: methods })
      this.facts.extend(this.names.term(name), typeParameters, shape, shape)
    }
  }

  private declareAll(parent: SyntaxNode): void {
    for (const node of parent.children) {
      if (node.type === 'function_declaration' || node.type === 'method_declaration') this.declareFunction(node)
      else if (node.type === 'var_declaration' || node.type === 'const_declaration') this.declareValues(node)
      else if (node.type === 'ERROR') this.declareAll(node)
      else if (node.type === 'type_declaration') {
        for (const spec of specsOf(node)) {
          const from = this.declareType(spec, -1)
          if (from !== undefined) this.pending.push({ from, read: () => this.readType(spec, from) })
        }
      }
    }
  }

  private add(node: SyntaxNode, parts: Omit<DeclarationParts, 'startLine' | 'endLine'>): number {
    const { name, owner = '', parent = -1 } = parts
    const flags = parent === -1 ? (isExported(name) ? Flag.Exported : 0) : Flag.Local
    // The comment on a lone spec stands above its keyword.
    const isLone = node.role === '' && node.parent!.type.endsWith('_declaration') && node.parent!.line === node.line
    const doc = docBefore(isLone ? node.parent! : node)
    const index = this.facts.declare({ startLine: node.line, endLine: node.endLine, flags, ...doc, ...parts })
    if (owner === '' && name !== '_' && (name !== 'init' || parent !== -1)) {
      const term = this.facts.declared(index)
      this.names.scope.bind(name, { kind: 'declared', term })
      if (parent === -1) this.exports.push({ name, space: Space.Value, term })
    }
    return index
  }

  private declareFunction(node: SyntaxNode): void {
    const name = node.field('name')?.text
    const receiver = node.field('receiver')?.children[0]
    const owner = /[\p{L}\p{N}_]+/u.exec(receiver?.field('type')?.text ?? '')?.[0] ?? ''
    if (!name || (node.type === 'method_declaration' && owner === '')) return
    // A suite's test method takes nothing; a method that does is only a helper.
    const isTest = this.isTestFile && TEST_NAME.test(name) && (!receiver || isSuiteTest(node, name))
    const from = this.add(node, {
      kind: isTest ? 'Test' : 'Symbol',
      form: isTest ? 'test' : receiver ? 'method' : 'function',
      name,
      owner,
      signature: node.textBefore(node.field('body')),
    })
    const read = (): void => {
      this.names.enter()
      if (receiver) this.addMethod(node, receiver, owner, from)
      this.facts.declarations[from]!.term = this.statements.readFunction(node)
      this.names.leave()
    }
    this.pending.push({ from, read })
  }

  /** A file's methods on one type share an extension, whatever each calls the type parameters. */
  private addMethod(method: SyntaxNode, receiver: SyntaxNode, owner: string, index: number): void {
    const { facts, names } = this
    if (!this.receivers.has(owner)) this.receivers.set(owner, { typeParameters: [], methods: [] })
    const { typeParameters, methods } = this.receivers.get(owner)!
    const type = receiver.field('type')!
    const generic = type.child('generic_type') ?? type
    for (const [at, parameter] of (generic.field('type_arguments')?.children ?? []).entries()) {
      names.scope.bind(parameter.text, { kind: 'typeParameter', term: (typeParameters[at] ??= facts.typeParameter()) })
    }
    const name = facts.declarations[index]!.name
    methods.push({ name, space: Space.Value, term: facts.declared(index) }, methodKey(method, names))
    // Without type arguments, each type parameter stands for its constraint.
    const own = facts.instance(names.refer(names.term(owner), type))
    names.bindLocal(receiver.field('name'), own)
  }

  private declareValues(declaration: SyntaxNode): void {
    const keyword = declaration.tokens[0]
    let previous: Term[] = []
    for (const spec of specsOf(declaration)) {
      const names = spec.fields('name')
      const signature = `${keyword} ${spec.textBefore(bodyOf(spec.field('value')?.children[0]))}`
      const indexes = names.map(({ text: name }) =>
        name === '_' ? -1 : this.add(spec, { form: 'variable', name, signature }),
      )
      const read = (): void => {
        // A constant with no value repeats the one above.
        if (spec.field('value') || spec.field('type')) previous = this.statements.valuesOf(spec, names.length)
        for (const [at, index] of indexes.entries()) {
          if (index !== -1) this.facts.declarations[index]!.term = this.facts.typeOf(previous[at] ?? UNKNOWN)
        }
      }
      this.pending.push({ from: indexes.find((index) => index !== -1) ?? -1, read })
    }
  }

  private declareType(spec: SyntaxNode, parent: number): number | undefined {
    const name = spec.field('name')?.text
    const type = spec.field('type')
    if (!name || !type) return undefined
    const form = TYPE_FORMS[type.type] ?? 'type'
    const signature = `type ${form === 'type' ? spec.text : spec.textBefore(type) + form}`
    return this.add(spec, { form, name, parent, signature })
  }

  private readLocalType(spec: SyntaxNode): void {
    const { from } = this.names
    // Outside any declaration there is no node to hold it.
    if (from === -1) return this.names.bindLocal(spec.field('name'), UNKNOWN)
    const index = this.declareType(spec, from)
    if (index === undefined) return
    this.names.from = index
    this.readType(spec, index)
    this.names.from = from
  }

  private readType(spec: SyntaxNode, index: number): void {
    const { facts, names, types } = this
    const declaration = facts.declarations[index]!
    const type = spec.field('type')!
    names.enter()
    const typeParameters = types.typeParameters(spec)
    const role = spec.type === 'type_alias' && !spec.text.includes('*') ? Role.Alias : Role.Reference
    const body = declaration.form === 'type' ? types.read(type, role) : types.members(type, index)
    declaration.term =
      declaration.form === 'struct' ? facts.class(typeParameters, body, body) : facts.named(typeParameters, body)
    names.leave()
  }
}

function isSuiteTest(method: SyntaxNode, name: string): boolean {
  return name.startsWith('Test') && method.field('parameters')?.children.length === 0 && !method.field('result')
}

/** The braces of a literal, which a signature leaves out. */
function bodyOf(value: SyntaxNode | undefined): SyntaxNode | undefined {
  return value?.type === 'unary_expression' ? bodyOf(value.children[0]) : value?.field('body')
}

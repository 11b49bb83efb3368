import { Flag, type Form } from '../../Facts/Facts.ts'
import type { DeclarationParts } from '../../Facts/FactsBuilder.ts'
import type { Term } from '../../Facts/Term.ts'
import { docBefore } from '../TreeSitter/DocComment.ts'
import type { SyntaxNode } from '../TreeSitter/SyntaxNode.ts'
import { Presence, presenceOf } from './Cfg.ts'
import { Kind, Namespace } from './Namespace.ts'
import { keyOf, Request } from './Outline.ts'
import { plainName } from './Paths.ts'
import type { Reader } from './Reader.ts'

/** An item with what stands before and around it. */
export interface Item {
  readonly node: SyntaxNode
  readonly attributes: readonly SyntaxNode[]
  readonly presence: number
  /** The `cfg` attributes on and around it, and the macros around it. */
  readonly conditions: readonly string[]
  readonly isPublic: boolean
  /** The name of the macro whose input it is, or ''. */
  readonly wrapper: string
}

export type Surroundings = Pick<Item, 'presence' | 'conditions' | 'wrapper'>

const ANYWHERE: Surroundings = { presence: Presence.Always, conditions: [], wrapper: '' }

/** What is left to do once every name of the scope is bound. */
export type Definition = () => void

const DOC_MARKER = /^(?:\/\/\/(?!\/)|\/\*\*)/
const ITEM = /_item$|^(?:use_declaration|extern_crate_declaration|macro_definition|associated_type)$/

export function isItem({ type }: SyntaxNode): boolean {
  return ITEM.test(type)
}

export function hasAttribute({ attributes }: Item, pattern: RegExp): boolean {
  return attributes.some(({ text }) => pattern.test(text))
}

/** Declares the items of a module or block. Their order does not matter, so all are named before any is read. */
export class Items {
  /** The conditions of the item being read. */
  conditions: readonly string[] = []
  private readonly reader: Reader

  constructor(reader: Reader) {
    this.reader = reader
  }

  /** The nodes of a list with their attributes. With `scope`, macro blocks that hold items are opened. */
  list(nodes: readonly SyntaxNode[], scope?: Namespace, around: Surroundings = ANYWHERE): Item[] {
    const items: Item[] = []
    let attributes: SyntaxNode[] = []
    for (const written of nodes) {
      if (written.type === 'attribute_item') attributes.push(written)
      if (written.type.endsWith('attribute_item') || written.type === 'empty_statement') continue
      const node = written.type === 'expression_statement' ? (written.children[0] ?? written) : written
      const own = attributes.map(({ text }) => text).filter((text) => text.startsWith('#[cfg('))
      const item = {
        node,
        attributes,
        presence: own.reduce((least, text) => Math.min(least, presenceOf(text)), around.presence),
        conditions: [...around.conditions, ...own],
        isPublic: node.children[0]?.type === 'visibility_modifier',
        wrapper: around.wrapper,
      }
      attributes = []
      if (scope && node.type === 'macro_invocation') items.push(item, ...this.reader.macros.itemsIn(item, scope))
      else if (scope && (node.type === 'foreign_mod_item' || node.type === 'ERROR')) {
        items.push(...this.list((node.field('body') ?? node).children, scope, item))
      } else items.push(item)
    }
    return items
  }

  read(nodes: readonly SyntaxNode[], scope: Namespace): void {
    const items = this.list(nodes, scope)
    const imports: Definition[] = []
    const definitions: Definition[] = []
    for (const item of items) {
      const isImport = item.node.type === 'use_declaration' || item.node.type === 'extern_crate_declaration'
      if (isImport) imports.push(this.reader.uses.declare(item, scope))
      else definitions.push(this.under(item, this.declareItem(item, scope)))
    }
    for (const work of [...imports, ...definitions]) work()
  }

  private under({ conditions }: Item, define: Definition): Definition {
    return () => {
      const outer = this.conditions
      this.conditions = [...outer, ...conditions]
      define()
      this.conditions = outer
    }
  }

  /** Adds an item's node. Its span starts at its attributes. */
  declare(
    { node, attributes, isPublic }: Item,
    form: Form,
    scope: Namespace,
    parts: Partial<DeclarationParts> = {},
  ): number {
    const { facts } = this.reader
    const shift = this.reader.linesBefore(node)
    const documented = [...attributes, node].map((each) => docBefore(each, DOC_MARKER)).find(({ doc }) => doc !== '')
    const text = node.textBefore(node.field('body')?.text.startsWith('{') ? node.field('body') : undefined)
    const isLocal = /^(?:function|method|test)$/.test(facts.declarations[scope.author]?.form ?? '')
    return facts.declare({
      form,
      name: plainName(node.field('name')),
      parent: scope.author,
      startLine: (attributes[0] ?? node).line + shift,
      endLine: node.endLine + shift,
      signature: form === 'macro' ? `macro_rules! ${plainName(node.field('name'))}` : text.replace(/[;,]?\s*$/, ''),
      ...(documented && {
        doc: documented.doc,
        docStartLine: documented.docStartLine + shift,
        docEndLine: documented.docEndLine + shift,
      }),
      ...parts,
      flags: (parts.flags ?? 0) | (isLocal ? Flag.Local : isPublic ? Flag.Exported : 0),
    })
  }

  name({ node, presence, conditions, isPublic }: Item, space: number, term: Term, scope: Namespace): void {
    scope.add(plainName(node.field('name')), { space, presence, conditions, isPublic, term: () => term })
  }

  private declareItem(item: Item, scope: Namespace): Definition {
    const { facts, functions, dataTypes, impls, macros } = this.reader
    const named = (index: number, space: number): number => {
      this.name(item, space, facts.declared(index), scope)
      return index
    }
    switch (item.node.type) {
      case 'function_item':
      case 'function_signature_item': {
        const index = named(functions.declare(item, scope), Kind.Value)
        return () => functions.define(item.node, index, scope, [])
      }
      case 'const_item':
      case 'static_item': {
        const index = named(this.declare(item, 'variable', scope), Kind.Value)
        return () => this.constant(item, index, scope)
      }
      case 'type_item': {
        const index = named(this.declare(item, 'type', scope), Kind.Type)
        return () => this.alias(item.node, index, scope)
      }
      case 'struct_item':
      case 'union_item':
      case 'enum_item':
        return dataTypes.declare(item, scope)
      case 'trait_item':
        return impls.trait(item, named(this.declare(item, 'trait', scope), Kind.Type), scope)
      case 'impl_item':
        return impls.declare(item, scope)
      case 'mod_item':
        return this.module(item, scope)
      case 'macro_definition':
        return macros.declare(item, scope)
      default:
        return () => item.node.type === 'macro_invocation' && macros.invokedAsItem(item.node, scope)
    }
  }

  constant({ node, wrapper }: Item, index: number, outer: Namespace): void {
    const { facts, types, expressions } = this.reader
    const scope = outer.child(index)
    const type = types.read(node.field('type'), scope)
    expressions.read(node.field('value'), scope)
    facts.declarations[index]!.term = wrapper.endsWith('thread_local')
      ? types.standard('LocalKey', type)
      : facts.typeOf(type)
  }

  /** A type alias or an associated type. Gives the type's value. */
  alias(node: SyntaxNode, index: number, outer: Namespace): Term {
    const { facts, types } = this.reader
    const scope = outer.child(index)
    const parameters = types.generics(node, scope)
    const written = node.field('type')
    const value = written ? types.read(written, scope) : types.all(node.field('bounds')?.children ?? [], scope)
    facts.declarations[index]!.term = facts.named(parameters, value)
    return value
  }

  /** With `#[cfg_attr(.., path = "..")]`, each path is a twin of the module. */
  private moduleFile(item: Item, name: string, scope: Namespace): void {
    const { facts, outline } = this.reader
    const paths = item.attributes.flatMap(({ text }) => {
      const [, condition, path] = /^#\[(?:cfg_attr\(([^]*),\s*)?path\s*=\s*"([^"]*)"/.exec(text) ?? []
      return path === undefined ? [] : { path, presence: condition ? presenceOf(condition) : Presence.Always }
    })
    const usual = paths.every(({ presence }) => presence < Presence.On)
      ? [{ path: undefined, presence: paths.length > 0 ? Presence.Depends : Presence.Always }]
      : []
    const sharesMacros = hasAttribute(item, /^#\[macro_use/)
    for (const { path, presence } of [...paths, ...usual]) {
      const declared = { name, within: [...scope.module.inline], path, sharesMacros }
      outline.modules.push(declared)
      // Where paths are given for some builds, the usual file need not exist.
      const line = path === undefined && paths.length > 0 ? 0 : this.reader.line(item.node)
      const module = facts.module(Request.Module + keyOf(declared), line)
      const conditions = paths.length > 0 ? [keyOf(declared)] : item.conditions
      this.name({ ...item, conditions, presence: Math.min(item.presence, presence) }, Kind.Type, module, scope)
    }
  }

  private module(item: Item, outer: Namespace): Definition {
    const { facts } = this.reader
    const name = plainName(item.node.field('name'))
    const body = item.node.field('body')
    if (!body) {
      this.moduleFile(item, name, outer)
      return () => undefined
    }
    const isSuite = hasAttribute(item, /^#\[cfg\((?:all\()?test\b/)
    const index = this.declare(item, isSuite ? 'suite' : 'namespace', outer, { kind: isSuite ? 'Test' : 'Symbol' })
    const scope = new Namespace(outer, index, true)
    scope.inline = [...outer.module.inline, name]
    scope.term = facts.declarations[index]!.term = facts.slot()
    this.name(item, Kind.Type, facts.declared(index), outer)
    return () => {
      this.read(body.children, scope)
      scope.close(facts, [{ name: 'super', space: Kind.Type, term: outer.module.term }])
    }
  }
}

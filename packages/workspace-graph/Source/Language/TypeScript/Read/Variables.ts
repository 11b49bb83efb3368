import type * as Ast from 'oxc-parser'
import { Flag, Role } from '../../../Facts/Facts.ts'
import { NOTHING, Space, UNKNOWN, type Term } from '../../../Facts/Term.ts'
import { addCommonJsExport, exportedInitializer } from './CommonJs.ts'
import { readExpression } from './Expressions.ts'
import type { FileReader } from './FileReader.ts'
import { docType } from './JsDoc.ts'
import { definePattern, eachTarget } from './Patterns.ts'
import type { Binding } from './Scopes.ts'
import { bare, isFunction, isImport, isName } from './Syntax.ts'
import { readAnnotation } from './Types.ts'
import { describeValue, readHeldValue } from './Values.ts'

/** At the top of a module or namespace every variable is a node; elsewhere only a function or class is. */
export function readVariables(
  file: FileReader,
  node: Ast.VariableDeclaration,
  at: Ast.Span,
  flags: number,
  isTop: boolean,
): void {
  const isConstant = node.kind !== 'let' && node.kind !== 'var'
  for (const [position, declarator] of node.declarations.entries()) {
    const span =
      node.declarations.length === 1 ? at : { start: (position === 0 ? at : declarator).start, end: declarator.end }
    const { id, init } = declarator
    const binding = id.type === 'Identifier' ? file.scopes.find(id.name, Space.Value) : undefined
    const value = init && bare(init)
    const exported = isTop && binding && init && exportedInitializer(file, init)
    if (exported) {
      readNode(file, binding, { ...declarator, init: exported.value }, span, flags | Flag.Exported, isConstant)
      for (const name of exported.names) addCommonJsExport(file, name, file.scopes.termOf(binding, Space.Value))
    } else if (value && !flags && !id.typeAnnotation && isImport(value)) readImport(file, id, init!)
    else if (!binding) readDestructuring(file, declarator, span, flags, isTop)
    else if (isTop || (value && isConstant && (isFunction(value) || value.type === 'ClassExpression'))) {
      readNode(file, binding, declarator, span, flags, isConstant)
    } else readLocal(file, binding, declarator, span, isConstant)
  }
}

function readImport(file: FileReader, id: Ast.BindingPattern, init: Ast.Expression): void {
  eachTarget(file, id, readExpression(file, init), (target, part) => {
    const binding = file.scopes.find((target as Ast.BindingIdentifier).name, Space.Value)
    if (!binding) return
    binding.isNamed = true
    // JSDoc names a required class as a type.
    if (file.isJavaScript) binding.spaces = Space.Any
    file.scopes.define(binding, binding.spaces, part)
  })
}

function readDestructuring(
  file: FileReader,
  { id, init }: Ast.VariableDeclarator,
  span: Ast.Span,
  flags: number,
  isTop: boolean,
): void {
  const annotated = readAnnotation(file, id.typeAnnotation)
  const initial = init ? readExpression(file, init, annotated) : UNKNOWN
  const value = annotated ?? initial
  if (!isTop) return definePattern(file, id, value)
  eachTarget(file, id, value, (target, part) => {
    const { name } = target as Ast.BindingIdentifier
    const declaration = file.declare(span, { form: 'variable', name, flags: flags | Flag.Forwarding })
    file.complete(declaration, () => {
      file.site(Role.Alias, part, target.start)
      return part
    })
    defineNode(file, file.scopes.find(name, Space.Value)!, declaration)
  })
}

export function defineNode(
  file: FileReader,
  binding: Binding,
  declaration: number,
  spaces: number = Space.Value,
): Term {
  const name = file.facts.declared(declaration)
  if (spaces & Space.Value && binding.declaration === -1) binding.declaration = declaration
  binding.isNamed = true
  file.scopes.define(binding, spaces, name)
  return name
}

function readNode(
  file: FileReader,
  binding: Binding,
  { id, init }: Ast.VariableDeclarator,
  span: Ast.Span,
  flags: number,
  isConstant: boolean,
): void {
  const declaration = file.declare(span, { name: binding.name, flags, ...describeValue(init, 'function', 'variable') })
  defineNode(file, binding, declaration)
  file.complete(declaration, () => {
    const annotated = readAnnotation(file, id.typeAnnotation) ?? docType(file, span)
    const initial = init ? readHeldValue(file, init, annotated, isConstant, span) : UNKNOWN
    if (
      binding.assigned ||
      (!isConstant && annotated === undefined && (!init || initial === NOTHING) && file.isJavaScript)
    ) {
      return (binding.assigned ??= { slot: file.facts.slot(), terms: [] }).slot
    }
    return annotated ?? (initial === NOTHING ? UNKNOWN : initial)
  })
}

function readLocal(
  file: FileReader,
  binding: Binding,
  { id, init }: Ast.VariableDeclarator,
  span: Ast.Span,
  isConstant: boolean,
): void {
  const { facts, scopes } = file
  const annotated = readAnnotation(file, id.typeAnnotation) ?? docType(file, span)
  const initial = init ? readExpression(file, init, annotated) : NOTHING
  if (binding.assigned) binding.assigned.terms.push(initial)
  else if (annotated !== undefined) scopes.define(binding, Space.Value, annotated)
  else if (isConstant && init && isName(init)) {
    binding.alias = { at: span, parent: file.owner }
    scopes.define(binding, Space.Value, initial)
  } else if (!isConstant && (initial === NOTHING || (file.isJavaScript && init!.type === 'NewExpression'))) {
    binding.assigned = { slot: facts.slot(), terms: [initial] }
    scopes.define(binding, Space.Value, binding.assigned.slot)
  } else scopes.define(binding, Space.Value, init?.type === 'CallExpression' ? initial : facts.typeOf(initial))
}

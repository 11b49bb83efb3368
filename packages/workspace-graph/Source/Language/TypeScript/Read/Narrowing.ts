import type * as Ast from 'oxc-parser'
import { FOREIGN, Space, type Term } from '../../../Facts/Term.ts'
import { readExpression } from './Expressions.ts'
import type { FileReader } from './FileReader.ts'
import type { Binding } from './Scopes.ts'
import { pathOf } from './Syntax.ts'

/** A test that a variable or a path such as `this.node` has passed. */
export interface Narrowing {
  path: string
  root: Binding | undefined
  proof: Term
  /** Set once the path is assigned to. */
  isVoid: boolean
}

export interface Condition {
  value: Term
  whenTrue: readonly Narrowing[]
  whenFalse: readonly Narrowing[]
}

const NONE: readonly Narrowing[] = []

function rootOf(file: FileReader, path: string): Binding | undefined {
  const dot = path.indexOf('.')
  return file.scopes.find(dot === -1 ? path : path.slice(0, dot), Space.Value)
}

function passing(file: FileReader, subject: Ast.Node | undefined, proof: Term): readonly Narrowing[] {
  const path = subject && pathOf(subject)
  return path === undefined ? NONE : [{ path, root: rootOf(file, path), proof, isVoid: false }]
}

/** That `subject`, if it is `value.name`, is or is not one of `tags`. */
export function hasTag(file: FileReader, subject: Ast.Node, tags: Term, isEqual: boolean): readonly Narrowing[] {
  if (subject.type !== 'MemberExpression' || subject.property.type !== 'Identifier' || subject.computed) return NONE
  const mayBeLiteral = tags > FOREIGN && tags !== file.standard('Number')
  return mayBeLiteral ? passing(file, subject.object, file.facts.tagged(subject.property.name, tags, isEqual)) : NONE
}

export function narrowedBy<Result>(file: FileReader, narrowings: readonly Narrowing[], read: () => Result): Result {
  const outer = file.narrowings
  if (narrowings.length > 0) file.narrowings = [...outer, ...narrowings]
  const result = read()
  file.narrowings = outer
  return result
}

export function narrow(file: FileReader, node: Ast.Node, value: Term): Term {
  if (file.narrowings.length === 0) return value
  const path = pathOf(node)
  for (const { path: tested, root, proof, isVoid } of file.narrowings) {
    if (tested === path && !isVoid && root === rootOf(file, path)) value = file.facts.narrowed(value, proof)
  }
  return value
}

export function forgetNarrowing(file: FileReader, target: Ast.Node): void {
  const path = file.narrowings.length > 0 ? pathOf(target) : undefined
  if (path === undefined) return
  for (const narrowing of file.narrowings) narrowing.isVoid ||= `${narrowing.path}.`.startsWith(`${path}.`)
}

/** Reads an expression, and says what its being true or false proves. */
export function readCondition(file: FileReader, node: Ast.Expression, expected?: Term): Condition {
  const { facts } = file
  if (node.type === 'UnaryExpression' && node.operator === '!') {
    const { whenTrue, whenFalse } = readCondition(file, node.argument)
    return { value: file.standard('Boolean'), whenTrue: whenFalse, whenFalse: whenTrue }
  }
  if (node.type === 'LogicalExpression') {
    const left = readCondition(file, node.left)
    const isAnd = node.operator === '&&'
    const right = narrowedBy(file, isAnd ? left.whenTrue : left.whenFalse, () =>
      readCondition(file, node.right, expected),
    )
    if (isAnd)
      return { value: facts.typeOf(right.value), whenTrue: [...left.whenTrue, ...right.whenTrue], whenFalse: NONE }
    const value = facts.typeOf(facts.union([left.value, right.value]))
    return { value, whenTrue: NONE, whenFalse: [...left.whenFalse, ...right.whenFalse] }
  }
  if (node.type === 'BinaryExpression' && node.operator === 'instanceof') {
    readExpression(file, node.left)
    const proof = facts.instance(readExpression(file, node.right))
    return { value: file.standard('Boolean'), whenTrue: passing(file, node.left, proof), whenFalse: NONE }
  }
  if (node.type === 'BinaryExpression' && /^[=!]==?$/.test(node.operator) && node.left.type !== 'PrivateIdentifier') {
    readExpression(file, node.left)
    const tags = readExpression(file, node.right)
    const isEqual = node.operator.startsWith('=')
    const whenTrue = hasTag(file, node.left, tags, isEqual)
    return { value: file.standard('Boolean'), whenTrue, whenFalse: hasTag(file, node.left, tags, !isEqual) }
  }
  const value = readExpression(file, node, expected)
  if (node.type === 'MemberExpression') {
    const whenTrue = hasTag(file, node, file.flag(false), false)
    return { value, whenTrue, whenFalse: hasTag(file, node, file.flag(true), false) }
  }
  const whenTrue = node.type === 'CallExpression' ? passing(file, node.arguments[0], value) : NONE
  return { value, whenTrue, whenFalse: NONE }
}

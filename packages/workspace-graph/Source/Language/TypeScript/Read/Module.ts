import type * as Ast from 'oxc-parser'
import { Flag } from '../../../Facts/Facts.ts'
import { Space, UNKNOWN, WHOLE_MODULE, type Term } from '../../../Facts/Term.ts'
import type { Entry } from '../../../Facts/TermWriter.ts'
import { attachmentOf } from './Assignments.ts'
import { readClassDeclaration } from './Classes.ts'
import { commonJsName, readExportedValue } from './CommonJs.ts'
import { Exports } from './Exports.ts'
import type { FileReader } from './FileReader.ts'
import { readFunctionDeclaration } from './Functions.ts'
import { bindBlock, bindVars, exportName, namespaceName, spacesOfNamespace } from './Hoisting.ts'
import type { Binding } from './Scopes.ts'
import { readStatement } from './Statements.ts'
import { eachBoundName, pathOf } from './Syntax.ts'
import { testFormOf } from './Tests.ts'
import { defineNode, readVariables } from './Variables.ts'

type Namespace = Ast.TSModuleDeclaration | Ast.TSGlobalDeclaration

/** A namespace that is opened again sees what its earlier blocks export. */
const exportedSoFar = new WeakMap<Binding, Entry[]>()

/** Reads the top level of a file or namespace into the current scope and exports. */
export function readModuleBody(file: FileReader, body: Ast.Program | Ast.TSModuleBlock): void {
  bindBlock(file, body.body, true)
  bindVars(file, body)
  for (const statement of body.body) readTopStatement(file, statement)
}

function readTopStatement(file: FileReader, node: Ast.Statement): void {
  const { facts, exports } = file
  switch (node.type) {
    case 'ImportDeclaration':
    case 'EmptyStatement':
    case 'TSNamespaceExportDeclaration':
      return
    case 'ExportNamedDeclaration':
      return node.declaration ? readDeclaration(file, node.declaration, node, true) : readExportList(file, node)
    case 'ExportDefaultDeclaration':
      return readDefault(file, node.declaration, node, 'default')
    case 'TSExportAssignment':
      if (node.expression.type === 'Identifier')
        exports.bases.push(file.scopes.term(node.expression.name, Space.Namespace))
      return readDefault(file, node.expression, node, WHOLE_MODULE)
    case 'ExportAllDeclaration': {
      const module = facts.module(node.source.value, file.source.lineOf(node.source.start))
      if (node.exported) exports.add(exportName(node.exported), module, Space.Value | Space.Namespace)
      else exports.bases.push(module)
      return
    }
    default:
      if (/Declaration$|^TSDeclare/.test(node.type))
        readDeclaration(file, node as Ast.Declaration, node, exports.isImplicit)
      else readLooseStatement(file, node)
  }
}

function readDeclaration(file: FileReader, node: Ast.Declaration, at: Ast.Span, isExported: boolean): void {
  const flags = isExported ? Flag.Exported : 0
  const addExport = (name: string | undefined): void => {
    if (isExported && name !== undefined) file.exports.addLocal(name, name)
  }
  if (node.type === 'VariableDeclaration') {
    readVariables(file, node, at, flags, true)
    for (const { id } of node.declarations) eachBoundName(id, addExport)
  } else if (node.type === 'TSModuleDeclaration') {
    readNamespace(file, node, at, flags)
    addExport(namespaceName(node))
  } else {
    if (node.type === 'TSImportEqualsDeclaration') readImportEquals(file, node)
    else readStatement(file, node, at, flags)
    addExport(node.id?.name)
  }
}

/** Code that declares nothing is a Block, named for how it begins. */
function readLooseStatement(file: FileReader, node: Ast.Statement): void {
  let head: Ast.Node = node.type === 'ExpressionStatement' ? node.expression : node
  const declares =
    head.type === 'Literal' ||
    (head.type === 'CallExpression' && file.isTest && testFormOf(head)) ||
    (head.type === 'AssignmentExpression' && (commonJsName(file, head) ?? attachmentOf(file, head)))
  if (declares) return readStatement(file, node)
  while (pathOf(head) === undefined) {
    const inner: Ast.Node | undefined = leftmostPart(head)
    if (!inner) break
    head = inner
  }
  const keyword = /^[a-z]+/.exec(file.source.text.slice(node.start, node.start + 10))?.[0]
  const lineEnd = file.source.text.indexOf('\n', node.start)
  const call = node.type === 'ExpressionStatement' ? node.expression : undefined
  // A route's path or an event's name tells it from its siblings, even on the next line.
  const label = call?.type === 'CallExpression' && call.callee.end < lineEnd ? call.arguments[0] : undefined
  const headEnd = Math.max(
    lineEnd === -1 ? node.end : Math.min(lineEnd, node.end),
    label?.type === 'Literal' ? label.end : 0,
  )
  const block = file.declare(node, {
    kind: 'Block',
    form: 'statement',
    name: pathOf(head) ?? keyword ?? 'statement',
    headEnd,
  })
  file.within(block, () => readStatement(file, node))
}

function leftmostPart(node: Ast.Node): Ast.Node | undefined {
  if (node.type === 'CallExpression' || node.type === 'NewExpression') return node.callee
  if (node.type === 'AwaitExpression' || node.type === 'UnaryExpression') return node.argument
  if (node.type === 'AssignmentExpression') return node.left
  return node.type === 'MemberExpression' ? node.object : undefined
}

function readExportList(file: FileReader, { source, specifiers }: Ast.ExportNamedDeclaration): void {
  const { facts, exports } = file
  const module = source && facts.module(source.value, file.source.lineOf(source.start))
  for (const { local, exported } of specifiers) {
    if (module === null) {
      exports.addLocal(exportName(exported), exportName(local))
      referToImport(file, exportName(local), local)
      continue
    }
    const term = facts.member(module, exportName(local), Space.Any)
    exports.add(exportName(exported), term)
    file.refer(term, local.start)
  }
}

/** Passing on an imported name is a use of it. */
function referToImport(file: FileReader, name: string, at: Ast.Span): void {
  const imported = file.scopes.find(name, Space.Any)?.imported
  if (imported) file.refer(file.facts.member(imported.module, imported.name, Space.Any), at.start)
}

function readDefault(file: FileReader, node: Ast.ExportDefaultDeclarationKind, at: Ast.Span, name: string): void {
  const { exports } = file
  if (node.type === 'Identifier') {
    exports.addLocal(name, node.name)
    referToImport(file, node.name, node)
  } else if (node.type === 'TSInterfaceDeclaration') {
    readStatement(file, node, at, Flag.Exported)
    exports.addLocal(name, node.id.name)
  } else if (node.type === 'FunctionDeclaration' || node.type === 'TSDeclareFunction') {
    readFunctionDeclaration(file, node, at, Flag.Exported)
    exports.addLocal(name, node.id?.name ?? 'default')
  } else if (node.type === 'ClassDeclaration') exports.add(name, readClassDeclaration(file, node, at, Flag.Exported))
  else exports.add(name, readExportedValue(file, name, node as Ast.Expression, at))
}

function readImportEquals(file: FileReader, { id, moduleReference }: Ast.TSImportEqualsDeclaration): void {
  const { facts, scopes } = file
  const termOf = (node: Ast.Node, space: number): Term => {
    if (node.type === 'Identifier') return scopes.term(node.name, space)
    if (node.type === 'TSQualifiedName') return facts.member(termOf(node.left, Space.Namespace), node.right.name, space)
    if (node.type !== 'TSExternalModuleReference') return UNKNOWN
    return facts.required(facts.module(node.expression.value, file.source.lineOf(node.start)))
  }
  const binding = scopes.find(id.name, Space.Value)!
  for (const space of [Space.Value, Space.Type, Space.Namespace])
    scopes.define(binding, space, termOf(moduleReference, space))
}

function readNamespace(file: FileReader, node: Namespace, at: Ast.Span, flags: number): void {
  const { facts, scopes } = file
  const name = namespaceName(node)
  if (name === undefined) {
    const augments = node.id.type === 'Literal' ? facts.module(node.id.value) : 'global'
    const added = readNamespaceBody(file, node, augments).entries
    if (augments === 'global') file.globals.push(...added)
    return
  }
  const binding = scopes.find(name, Space.Namespace)!
  const spaces = spacesOfNamespace(node)
  const declaration = file.declare(at, { form: 'namespace', name, flags, headEnd: node.body?.start })
  const mergesWith = binding.defined & spaces
  defineNode(file, binding, declaration, spaces)
  const earlier = exportedSoFar.get(binding) ?? []
  scopes.open()
  for (const entry of earlier) scopes.define(scopes.bind(entry.name, entry.space, true), entry.space, entry.term)
  let { entries } = file.within(declaration, () => readNamespaceBody(file, node, undefined))
  scopes.close()
  // `namespace A.B {}` is B inside A.
  for (let id: Ast.Node = node.id; id.type === 'TSQualifiedName'; id = id.left) {
    entries = [{ name: id.right.name, space: spaces, term: facts.shape({ entries }) }]
  }
  exportedSoFar.set(binding, [...earlier, ...entries])
  const shape = file.complete(declaration, () => facts.shape({ entries }))
  if (mergesWith & Space.Value) (binding.attached ??= { statics: [], prototype: [] }).statics.push(...entries)
  if (!(mergesWith & Space.Namespace)) return
  const first = facts.declarations.find(
    (each) => each.name === name && each.parent === file.owner && each.form === 'namespace',
  )!
  if (first.term !== shape) first.term = facts.intersection([first.term, shape])
}

function readNamespaceBody(file: FileReader, node: Namespace, augments: Exports['augments']): Exports {
  const outer = file.exports
  const exports = (file.exports = new Exports(file.facts, file.scopes))
  exports.isImplicit = node.declare || outer.isImplicit
  exports.augments = augments
  file.scopes.open()
  if (node.body) readModuleBody(file, node.body)
  exports.settle()
  file.scopes.close()
  file.exports = outer
  return exports
}

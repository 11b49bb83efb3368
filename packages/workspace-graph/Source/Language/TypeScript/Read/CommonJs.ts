import type * as Ast from 'oxc-parser'
import { Flag } from '../../../Facts/Facts.ts'
import { Space, WHOLE_MODULE, type Term } from '../../../Facts/Term.ts'
import { readExpression } from './Expressions.ts'
import type { FileReader } from './FileReader.ts'
import { bare, isImport, isName, pathOf } from './Syntax.ts'
import { describeValue, readHeldValue } from './Values.ts'

/** The name that an assignment to `module.exports` or `exports` exports. */
export function commonJsName(file: FileReader, { left, operator }: Ast.AssignmentExpression): string | undefined {
  const match = operator === '=' ? /^(?:(module)\.)?exports(?:\.([^.]+))?$/.exec(pathOf(left) ?? '') : null
  if (!match || (file.isInFunction && file.scopes.find(match[1] ?? 'exports', Space.Value)?.isNamed)) return undefined
  return match[2] ?? (match[1] && WHOLE_MODULE)
}

/** For `var app = (exports = module.exports = {})`: the value, and the names under which the variable is exported. */
export function exportedInitializer(
  file: FileReader,
  init: Ast.Expression,
): { value: Ast.Expression; names: string[] } | undefined {
  const names: string[] = []
  let value = init
  for (; value.type === 'AssignmentExpression'; value = value.right) {
    const name = commonJsName(file, value)
    if (name !== undefined) names.push(name)
    else if (pathOf(value.left) !== 'exports') return undefined
  }
  return names.length > 0 && !isName(value) && !isImport(value) ? { value, names } : undefined
}

export function addCommonJsExport({ fileExports }: FileReader, name: string, term: Term): void {
  fileExports.isCommonJs = true
  fileExports.add(name, term)
  if (name === WHOLE_MODULE) fileExports.bases.push(term)
}

export function readCommonJsExport(file: FileReader, node: Ast.AssignmentExpression): Term | undefined {
  const name = commonJsName(file, node)
  if (name === undefined) return undefined
  file.fileExports.isCommonJs = true
  let value = node.right
  while (value.type === 'AssignmentExpression') value = value.right
  // Compilers announce each export with `exports.a = void 0`.
  if (value.type === 'UnaryExpression' && value.operator === 'void') return undefined
  const term = readExportedValue(file, name, node.right, node)
  addCommonJsExport(file, name, term)
  return term
}

/** Gives what to export for `export default value` or an assignment: the thing it names, or else a new node. */
export function readExportedValue(file: FileReader, name: string, node: Ast.Expression, at: Ast.Span): Term {
  const value = bare(node)
  const binding = value.type === 'Identifier' ? file.scopes.find(value.name, Space.Value) : undefined
  if (binding && binding.declaration !== -1) file.facts.declarations[binding.declaration]!.flags |= Flag.Exported
  if (binding?.isNamed || isImport(value) || value.type === 'AssignmentExpression') return readExpression(file, value)
  if (name === WHOLE_MODULE && value.type === 'ObjectExpression') return readExportedObject(file, value)

  const isWhole = name === WHOLE_MODULE || name === 'default'
  const ownName = isWhole && 'id' in value && value.id ? value.id.name : isWhole ? 'default' : name
  const declaration = file.declare(at, {
    name: ownName,
    flags: Flag.Exported,
    ...describeValue(node, 'function', 'variable'),
  })
  file.complete(declaration, () => readHeldValue(file, node, undefined, true, at))
  return file.facts.declared(declaration)
}

function readExportedObject(file: FileReader, node: Ast.ObjectExpression): Term {
  const { declarations } = file.facts
  const first = declarations.length
  const shape = readExpression(file, node, undefined, true)
  const named = node.properties.map((property) =>
    property.type === 'Property' && property.value.type === 'Identifier'
      ? declarations[file.scopes.find(property.value.name, Space.Value)?.declaration ?? -1]
      : undefined,
  )
  for (const declaration of [...named, ...declarations.slice(first)]) {
    if (declaration?.parent === file.owner) declaration.flags |= Flag.Exported
  }
  return shape
}

import type * as Ast from 'oxc-parser'
import type { Form } from '../../../Facts/Facts.ts'
import type { FileReader } from './FileReader.ts'
import { constantText, isFunction } from './Syntax.ts'

const TEST = /^[xf]?(?:it|test|specify|bench)$/
const SUITE = /^[xf]?(?:describe|suite|context)$/
const HOOK = /^(?:before|after|step|use|extend|set|configure)/

/** The form that a callee such as `it`, `test.each(rows)` or `test.describe.only` declares. */
function formOf(callee: Ast.Node): Form | undefined {
  switch (callee.type) {
    case 'Identifier':
      return TEST.test(callee.name) ? 'test' : SUITE.test(callee.name) ? 'suite' : undefined
    case 'CallExpression':
      return formOf(callee.callee)
    case 'TaggedTemplateExpression':
      return formOf(callee.tag)
    case 'MemberExpression': {
      const name = callee.property.type === 'Identifier' ? callee.property.name : ''
      return HOOK.test(name) ? undefined : (formOf(callee.property) ?? formOf(callee.object))
    }
    default:
      return undefined
  }
}

export function testFormOf({ callee, arguments: args }: Ast.CallExpression): Form | undefined {
  const hasBody =
    args.length > 1 && args.slice(1).some((argument) => isFunction(argument) || argument.type === 'CallExpression')
  return hasBody ? formOf(callee) : undefined
}

export function declareTest(file: FileReader, node: Ast.CallExpression): number | undefined {
  const form = testFormOf(node)
  if (!form) return undefined
  const title = node.arguments[0]!
  const name = constantText(title) ?? file.source.excerpt(title.start, title.end).replace(/^`|`$/g, '')
  return file.declare(node, { kind: 'Test', form, name: name.trim() || '(untitled)', headEnd: title.end })
}

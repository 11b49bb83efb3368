import type { Form } from '../../Facts/Facts.ts'
import type { SyntaxNode } from '../TreeSitter/SyntaxNode.ts'
import type { Dialect } from './Extract.ts'

const HOLDERS: Readonly<Record<string, Form>> = {
  namespace_definition: 'namespace',
  class_declaration: 'class',
  interface_declaration: 'interface',
  trait_declaration: 'trait',
  enum_declaration: 'enum',
}

export const php: Dialect = {
  grammar: 'php',
  leaves: ['name', 'variable_name', 'formal_parameters', 'array_creation_expression', 'anonymous_class'],
  includeOf(node) {
    if (!/^(require|include)(_once)?_expression$/.test(node.type)) return undefined
    let [path] = node.children
    while (path?.type === 'parenthesized_expression') [path] = path.children
    if (path?.type !== 'binary_expression') return literal(path)
    const rest = /^(__DIR__|dirname\(__FILE__\))$/.test(path.children[0]?.text ?? '')
      ? literal(path.children[1])
      : undefined
    return rest?.startsWith('/') ? `.${rest}` : undefined
  },
  definitionsOf(node, holder) {
    const name = node.field('name')?.text ?? ''
    const body = node.field('body')
    const isPrivate = node.child('visibility_modifier')?.text === 'private'
    const form = HOLDERS[node.type]
    if (form) return [{ form, name, body, members: body }]
    switch (node.type) {
      case 'function_definition':
        return [{ form: 'function', name, body }]
      case 'method_declaration':
        return [{ form: name === '__construct' ? 'constructor' : 'method', name, body, isPrivate }]
      case 'enum_case':
        return [{ form: 'property', name }]
      case 'const_declaration':
      case 'property_declaration':
        return node.children
          .filter(({ type }) => type.endsWith('_element'))
          .map(({ children: [first] }) => ({
            form: holder && holder.form !== 'namespace' ? 'property' : 'variable',
            name: first?.text.replace('$', '') ?? '',
            isPrivate,
          }))
      default:
        return []
    }
  },
}

function literal(node: SyntaxNode | undefined): string | undefined {
  const [content, ...others] = node?.children ?? []
  return content?.type === 'string_content' && others.length === 0 ? content.text : undefined
}

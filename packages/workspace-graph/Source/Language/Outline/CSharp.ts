import type { Form } from '../../Facts/Facts.ts'
import type { Dialect } from './Extract.ts'

const HOLDERS: Readonly<Record<string, Form>> = {
  namespace_declaration: 'namespace',
  class_declaration: 'class',
  record_declaration: 'class',
  struct_declaration: 'struct',
  interface_declaration: 'interface',
  enum_declaration: 'enum',
}

const MEMBERS: Readonly<Record<string, Form>> = {
  file_scoped_namespace_declaration: 'namespace',
  delegate_declaration: 'type',
  constructor_declaration: 'constructor',
  method_declaration: 'method',
  local_function_statement: 'function',
  property_declaration: 'property',
  event_declaration: 'property',
  enum_member_declaration: 'property',
}

export const cSharp: Dialect = {
  grammar: 'c-sharp',
  leaves: ['block', 'parameter_list', 'attribute_list', 'accessor_list', 'arrow_expression_clause', 'identifier'],
  definitionsOf(node) {
    const name = node.field('name')?.text ?? ''
    const body = node.field('body') ?? node.child('accessor_list') ?? node.child('arrow_expression_clause')
    const isPrivate = node.children.some(
      ({ type, source, start }) => type === 'modifier' && source.text.startsWith('private', start),
    )
    const holder = HOLDERS[node.type]
    const form = holder ?? MEMBERS[node.type]
    if (form) return [{ form, name, body, members: holder && body, isPrivate }]
    if (node.type === 'indexer_declaration') return [{ form: 'property', name: 'this[]', body, isPrivate }]
    if (node.type === 'operator_declaration') return [{ form: 'method', name: `operator${node.tokens.at(-1)}`, body }]
    if (!node.type.endsWith('field_declaration')) return []
    const declarators = node
      .child('variable_declaration')
      ?.children.filter(({ type }) => type === 'variable_declarator')
    return (declarators ?? []).map((each) => ({ form: 'property', name: each.field('name')?.text ?? '', isPrivate }))
  },
}

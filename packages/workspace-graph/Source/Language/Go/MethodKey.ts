import { NOTHING, Space } from '../../Facts/Term.ts'
import type { Entry } from '../../Facts/TermWriter.ts'
import type { SyntaxNode } from '../TreeSitter/SyntaxNode.ts'
import { PREDECLARED_TYPES, type Names } from './Names.ts'

const SYNONYMS = new Map([
  ['byte', 'uint8'],
  ['rune', 'int32'],
  ['any', 'interface()'],
])

/** An entry that spells out a method's name and type. A type with all of an interface's keys satisfies it. */
export function methodKey(method: SyntaxNode, names: Names): Entry {
  return { name: method.field('name')!.text + spellSignature(method, names), space: Space.Namespace, term: NOTHING }
}

function spellSignature(node: SyntaxNode, names: Names): string {
  const spellAll = (list: SyntaxNode | undefined): string => {
    if (list?.type !== 'parameter_list') return spell(list, names)
    return list.children
      .flatMap((parameter) => {
        const type = (parameter.has('...') ? '...' : '') + spell(parameter.field('type'), names)
        return Array<string>(Math.max(1, parameter.fields('name').length)).fill(type)
      })
      .join()
  }
  return `(${spellAll(node.field('parameters'))})${spellAll(node.field('result'))}`
}

function spell(node: SyntaxNode | undefined, names: Names): string {
  if (!node) return ''
  switch (node.type) {
    case 'type_identifier': {
      const { text } = node
      return PREDECLARED_TYPES.has(text) ? (SYNONYMS.get(text) ?? text) : `${names.packageName}.${text}`
    }
    case 'qualified_type': {
      const written = node.field('package')?.text ?? ''
      const binding = names.scope.lookup(written)
      return `${binding?.kind === 'package' ? binding.name : written}.${node.field('name')?.text}`
    }
    case 'function_type':
      return `func${spellSignature(node, names)}`
    case 'int_literal':
    case 'identifier':
    case 'field_identifier':
      return node.text
    default:
      return `${node.tokens.join('')}(${node.children.map((child) => spell(child, names)).join()})`
  }
}

import type { SyntaxNode } from '../TreeSitter/SyntaxNode.ts'
import type { Dialect } from './Extract.ts'

export const ruby: Dialect = {
  grammar: 'ruby',
  leaves: ['identifier', 'constant', 'method_parameters', 'hash', 'array'],
  includeOf(node) {
    const method = bareCall(node)
    const [text, ...others] = node.field('arguments')?.child('string')?.children ?? []
    if (text?.type !== 'string_content' || others.length > 0) return undefined
    if (method === 'require_relative') return text.text.startsWith('.') ? text.text : `./${text.text}`
    // A plain `require './x'` starts from the working directory, which nobody knows.
    return method === 'require' && !text.text.startsWith('.') ? text.text : undefined
  },
  definitionsOf(node, holder) {
    const name = node.field('name')?.text ?? ''
    const body = node.field('body')
    switch (node.type) {
      case 'module':
      case 'class':
        return [{ form: node.type === 'class' ? 'class' : 'namespace', name, body: endOfHeader(node), members: body }]
      case 'method':
      case 'singleton_method': {
        // `private def name`
        const call = node.parent?.type === 'argument_list' ? node.parent.parent : undefined
        const form = !holder ? 'function' : name === 'initialize' ? 'constructor' : 'method'
        return [
          { form, name, body: endOfHeader(node), whole: call ?? node, isPrivate: call && bareCall(call) === 'private' },
        ]
      }
      case 'assignment': {
        const left = node.field('left')
        return left?.type === 'constant' ? [{ form: 'variable', name: left.text }] : []
      }
      default: {
        const names = /^attr_(reader|writer|accessor)$/.test(bareCall(node) ?? '') ? node.field('arguments') : undefined
        const symbols = names?.children.filter(({ type }) => type === 'simple_symbol') ?? []
        return symbols.map(({ text }) => ({ form: 'property', name: text.slice(1) }))
      }
    }
  },
}

function bareCall(node: SyntaxNode): string | undefined {
  return node.type === 'call' && !node.field('receiver') ? node.field('method')?.text : undefined
}

/** Comments stand between a header and its body, so the header's last part is what ends a signature. */
function endOfHeader(node: SyntaxNode): { start: number } {
  return { start: node.children.findLast(({ role }) => role !== 'body')?.end ?? node.end }
}

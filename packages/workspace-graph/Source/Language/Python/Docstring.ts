import type { DocComment } from '../TreeSitter/DocComment.ts'
import type { SyntaxNode } from '../TreeSitter/SyntaxNode.ts'

const READ_LIMIT = 2000

/** The string that a statement consists of, if it is nothing more. */
export function bareString(statement: SyntaxNode | undefined): SyntaxNode | undefined {
  const first = statement?.type === 'expression_statement' ? statement.children[0] : undefined
  return first?.type === 'string' && !first.child('interpolation') ? first : undefined
}

/** The first paragraph of the docstring that opens a module's, class's or function's body. */
export function docstringOf(body: SyntaxNode | undefined): DocComment {
  const string = bareString(body?.children[0])
  const text = string?.child('string_content')?.text.slice(0, READ_LIMIT).trim() ?? ''
  const doc = text.split(/\n\s*(?:\n|:\w+[^:\n]*:|(?:Args|Returns|Raises):)/, 1)[0]!
  return { doc, docStartLine: doc ? string!.line : 0, docEndLine: doc ? string!.endLine : 0 }
}

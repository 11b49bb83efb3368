import { Flag, type Declaration } from '../../Facts/Facts.ts'
import { docBefore } from '../TreeSitter/DocComment.ts'
import type { SyntaxNode } from '../TreeSitter/SyntaxNode.ts'
import { isAnnotation } from './Types.ts'

const TEST_ANNOTATION = /(^|\.)(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory)$/

type Described = Pick<
  Declaration,
  'startLine' | 'endLine' | 'signature' | 'flags' | 'doc' | 'docStartLine' | 'docEndLine'
>

function annotationsOf(node: SyntaxNode): string[] {
  return (node.child('modifiers')?.children ?? []).map((annotation) => annotation.field('name')?.text ?? '')
}

/** What a declaration's modifiers and comment say. The signature starts after its annotations and ends before `body`. */
export function describe(node: SyntaxNode, body: SyntaxNode | undefined): Described {
  const modifiers = node.child('modifiers')
  const has = (keyword: string): boolean => modifiers?.has(keyword) ?? false
  const isOpen = /^(interface|annotation_type)_body$/.test(node.parent!.type) || node.type === 'enum_constant'
  let flags = has('private') ? Flag.Private : has('public') || has('protected') || isOpen ? Flag.Exported : 0
  if (has('static') || node.type === 'constant_declaration' || node.type === 'enum_constant') flags |= Flag.Static
  if (annotationsOf(node).includes('Override')) flags |= Flag.Overrides
  const { text } = node.source
  let start = node.start
  for (const annotation of modifiers?.children.filter(isAnnotation) ?? []) {
    if (text.slice(start, annotation.start).trim() === '') start = annotation.end
  }
  const signature = text.slice(start, body?.start ?? node.end).replace(/;$/, '')
  return { startLine: node.line, endLine: node.endLine, signature, flags, ...docBefore(node, /^\/\*\*|^\/\/\//) }
}

/** A JUnit or TestNG test: annotated as one, or named as one in a JUnit 3 `TestCase`. */
export function isTestMethod(method: SyntaxNode): boolean {
  if (annotationsOf(method).some((name) => TEST_ANNOTATION.test(name))) return true
  const superclass = method.parent?.parent?.field('superclass')
  if (!superclass || !method.field('name')?.text.startsWith('test')) return false
  return superclass.text.endsWith('TestCase') && method.field('parameters')?.children.length === 0
}

import type { Declaration } from '../../Facts/Facts.ts'
import type { SourceText, SyntaxNode } from './SyntaxNode.ts'

/** Spread it into `FactsBuilder.declare`. */
export type DocComment = Pick<Declaration, 'doc' | 'docStartLine' | 'docEndLine'>

const NO_DOC: DocComment = { doc: '', docStartLine: 0, docEndLine: 0 }
const READ_LIMIT = 4000
const MARKERS = /^\s*(?:\/\/[/!]?|\/\*[*!]*|\*+(?!\/)|#+|=begin|=end)|\*+\/\s*$/g
const DIRECTIVE = /^\s*(?:\/\/(?:[a-z]+:\S|line |export |nolint| \+build)|#!|# frozen_string_literal)/

/**
 * The comments that stand on their own lines directly above a node. Where attributes are a declaration's siblings,
 * pass the first of them. `marker` says how a doc comment opens, in a language where not every comment is one.
 */
export function docBefore(node: SyntaxNode, marker?: RegExp): DocComment {
  const { comments, text } = node.source
  const last = countBefore(node.source, node.start) - 1
  let first = last + 1
  for (let next = node.start; first > 0; next = comments[--first]!.start) {
    const comment = comments[first - 1]!
    // Some grammars count the line break as part of the comment.
    const end = text[comment.end - 1] === '\n' ? comment.end - 1 : comment.end
    if (next - end > 200 || !/^[ \t]*\n?[ \t]*$/.test(text.slice(end, next))) break
    if (!node.source.startsLine(comment.start) || (marker && !marker.test(comment.text))) break
    if (text.startsWith('/*', comment.start)) {
      if (first > last) first--
      break
    }
  }
  if (first > last) return NO_DOC
  const doc = openingProse(text.slice(comments[first]!.start, comments[last]!.end))
  return doc === '' ? NO_DOC : { doc, docStartLine: comments[first]!.line, docEndLine: comments[last]!.endLine }
}

/** A comment's first paragraph, without comment markers, tool directives or tags such as `@param`. */
export function openingProse(comment: string): string {
  const prose: string[] = []
  for (const raw of comment.slice(0, READ_LIMIT).split('\n')) {
    if (DIRECTIVE.test(raw)) continue
    const line = raw.replace(MARKERS, '').trim()
    if (/^(?:@\w|<(?:param|returns|remarks)\b)/.test(line)) break
    if (prose.length > 0 && (line === '' || line.startsWith('<p>'))) break
    const words = line.replace(/<\/?(?:summary|p)>/g, '').trim()
    if (words !== '') prose.push(words)
  }
  return prose.join(' ').replace(/\{@(?:code|link|linkplain|literal)\s+([^{}]*)\}/g, '$1')
}

function countBefore({ comments }: SourceText, offset: number): number {
  let low = 0
  let high = comments.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if (comments[middle]!.start < offset) low = middle + 1
    else high = middle
  }
  return low
}

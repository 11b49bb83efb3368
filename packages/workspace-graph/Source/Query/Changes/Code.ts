import { languageOf, lexiconOf } from '../../Language/Languages.ts'
import { perFile } from '../Revision.ts'

/** A text's lines, without the comments that nothing obeys. A line that ends inside a string ends in a backslash. */
export function codeIn(text: string, path: string): string[] {
  const rules = languageOf(path)?.changes
  const { pattern } = lexiconOf(path)
  if (!rules || !pattern || rules.obeysComments?.test(text)) return text.split('\n')
  const code = text.replace(pattern, (match: string, comment: string | undefined, ...rest: unknown[]) => {
    // A program can read its docstrings, and the slashes of a URL in markup open no comment.
    const before = text[(rest.at(-2) as number) - 1] ?? ''
    if (!comment || !/^[/#<]/.test(comment) || /[:/\\]/.test(before)) return match.replaceAll('\n', '\\\n')
    return rules.directive?.test(comment) ? comment : comment.replace(/[^\n]+/g, '')
  })
  return code.split('\n').map((line) => line.trimEnd())
}

/** For what is asked of every test. Their lines, kept one by one, would have the collector search the whole heap. */
export const codeTextOf = perFile((view, { path }) => codeIn(view.source(path) ?? '', path).join('\n'))

export const codeOf = perFile((view, file) => codeTextOf(view, file).split('\n'))

export function escaped(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
}

export function wordPattern(name: string): RegExp {
  return new RegExp(String.raw`(?<![\w$])${escaped(name)}(?![\w$])`)
}

/** A member may be named by any string, and such text must not reach a model as if it were ours. */
export function spoken(name: string): string {
  if (name === 'default') return 'the default export'
  return /^[\p{ID_Continue}$#.]{1,80}$/u.test(name) ? name : 'a member'
}

import { parseSync, rawTransferSupported, type Comment, type ParserOptions, type Program } from 'oxc-parser'

export type Dialect = NonNullable<ParserOptions['lang']>

export interface Tree {
  program: Program
  comments: Comment[]
  /** The first syntax error. */
  error: { offset: number; message: string } | undefined
  /** The parser gave up, and the program is empty. */
  isLost: boolean
}

let useRawTransfer = rawTransferSupported()

export function dialectOf(path: string): Dialect {
  if (/\.d\.(?:[^./]+\.)?[cm]?ts$/.test(path)) return 'dts'
  // JSX is common in `.js`, and no valid JavaScript reads differently with it on.
  return /\.[cm]?ts$/i.test(path) ? 'ts' : /\.tsx$/i.test(path) ? 'tsx' : 'jsx'
}

export function parse(text: string, lang: Dialect): Tree {
  const options = { lang, astType: 'ts', sourceType: 'unambiguous', preserveParens: false } as const
  let result
  try {
    result = parseSync('source', text, { ...options, rawTransfer: useRawTransfer })
  } catch (error) {
    // Raw transfer reserves gigabytes of address space, which `ulimit -v` may deny. A deep tree is another matter.
    if (!useRawTransfer || /call stack/i.test((error as Error).message)) throw error
    useRawTransfer = false
    return parse(text, lang)
  }
  const { program, comments, errors } = result
  const first = errors.find(({ severity, message }) => severity === 'Error' && !/'return' statement/.test(message))
  const error = first && { offset: first.labels[0]?.start ?? 0, message: first.message }
  return { program, comments, error, isLost: error !== undefined && program.body.length === 0 }
}

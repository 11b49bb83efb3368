import { posix } from 'node:path'

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`
const SYMBOL = new RegExp(
  String.raw`^(?:new |await |@|<)?(${NAME}(?:(?:\.|::|#)${NAME})*)(?:<.*>)?(?:\(.*\))?(?:!| ?/?>)?$`,
  'u',
)
const FILE = /^(?:\.\/)?((?:[\p{L}\p{N}_@.-]+\/)*[\p{L}\p{N}_.-]+\.[a-z]+)(?::\d+(?:-\d+)?)?$/u
const LONGEST_MENTION = 200

/** The name or path that a code span is, as in `charge()` or `src/a.ts`; undefined for any other code. */
export function mentionIn(code: string): string | undefined {
  if (code.length > LONGEST_MENTION) return undefined
  return (SYMBOL.exec(code) ?? FILE.exec(code))?.[1]
}

/** `search` or `Block`, unlike `search()` or `findAll`, is as often a command, an option or a value. */
export function isWord(code: string): boolean {
  return /^\p{Lu}?\p{Ll}+$/u.test(code)
}

function decoded(text: string): string {
  // A stray `%` is no escape, and stays as it was typed.
  return text.replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString())
}

/** Where a link in the file at `from` leads, if that is inside the workspace. */
export function linkTarget(href: string, from: string): { path: string; fragment: string } | undefined {
  if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(href)) return undefined
  const [, written = '', fragment = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(href)!
  if (written === '') return fragment ? { path: from, fragment: decoded(fragment) } : undefined
  const path = posix.join(written.startsWith('/') ? '.' : posix.dirname(from), decoded(written))
  return path === '..' || path.startsWith('../') ? undefined : { path, fragment: decoded(fragment) }
}

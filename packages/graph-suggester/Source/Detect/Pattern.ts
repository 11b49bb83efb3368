// What a grep pattern is a search for. Patterns are only read here, never run.

const identifier = String.raw`[\p{ID_Start}_$][\p{ID_Continue}$]*`
const modifiers = 'export|default|declare|abstract|async|public|private|protected|static|final|pub'
const keywords = 'function|class|interface|type|enum|namespace|const|let|var|def|func|fn|struct|trait|record|impl|new'
const keyword = `(?:${modifiers}|${keywords})`
const keywordChoice = String.raw`\((?:\?:)?(?:${keyword} ?\|?)+\)\??`
const symbolSearch = new RegExp(
  String.raw`^(?:${keyword} |${keywordChoice} ?)*\.?(?<name>${identifier}(?:\.${identifier})*) ?(?:[(<=:{] ?\)?|extends ?)?$`,
  'u',
)
const onlyKeyword = new RegExp(`^${keyword}$`)
const reserved = /^(?:export|import|default|async|function|class|interface|const|let|var|def|func|fn)$/
const packageSearch = /^(?:from |import |require\(|import\(|use )?['"]?(?<name>@?\w[\w./-]*?)(?:\/|::)?['"]?\)?$/
const longestPattern = 200

/** The pattern as the text that it looks for: no anchors, spacing or escapes. What remains of a regex fails to match. */
function asText(pattern: string): string {
  if (pattern.length > longestPattern) return ''
  return pattern
    .replace(/^\(\?[a-z]+\)/, '')
    .replace(/^\^|(?<!\\)\$$|\\b/g, '')
    .replace(/(?:\\s| )[*+?]?/g, ' ')
    .replace(/\[\\?['"]{1,2}(?:\\?['"])?\]/g, "'")
    .replace(/\[\\?[(<]\\?[(<]?\]/g, '(')
    .replace(/\\(\W)/g, '$1')
    .replace(/::(?=\w)/g, '.')
    .replace(/ +/g, ' ')
    .trim()
}

/** The symbol in `x`, `function x`, `class X`, `x\(`, `\bx\b`, `X\.y` and their like. */
export function symbolIn(pattern: string): string | undefined {
  const name = symbolSearch.exec(asText(pattern))?.groups?.name
  return name === undefined || reserved.test(name) ? undefined : name
}

/** The would-be package name in `@acme/billing`, `"billing"` or `from 'billing'`. */
export function packageIn(pattern: string): string | undefined {
  return packageSearch.exec(asText(pattern))?.groups?.name
}

/** Whether a matched line declares `symbol`, in any language that declares with a keyword. */
export function declares(line: string, symbol: string): boolean {
  const words = line.split(/[^\p{ID_Continue}$]+/u)
  return words.some((word, at) => word === symbol && words[at - 1] !== 'new' && onlyKeyword.test(words[at - 1] ?? ''))
}

// What a grep pattern is a search for. Patterns are only read here, never run.

const identifier = String.raw`[\p{ID_Start}_$][\p{ID_Continue}$]*`
const modifiers = 'export|default|declare|abstract|async|public|private|protected|static|final|pub'
const keywords = 'function|class|interface|type|enum|namespace|const|let|var|def|func|fn|struct|trait|record|impl|new'
const keyword = `(?:${modifiers}|${keywords})`
const keywordChoice = String.raw`\((?:\?:)?(?:${keyword} ?\|?)+\)\??`
const goReceiver = String.raw`func ?\([^()]*\) ?`
const before = `(?:${goReceiver}|(?:${keyword}|await|extends|implements) |${keywordChoice} ?|<)*`
const after = String.raw`(?:[(<=:{] ?\)?|(?<= )(?:extends|implements|struct|interface) ?\{?)?`
const symbolSearch = new RegExp(String.raw`^${before}\.?(?<name>${identifier}(?:\.${identifier})*) ?${after}$`, 'u')
/** `func.*Start` and `charge\(.*\)` skip what stands around a name, whereas `charge.*retry` looks for two. */
const skipped = new RegExp(String.raw`(?<=\b${keyword} ?|\()\.[*+]\??(?!$)|(?<=\()\.[*+]$`, 'g')
/** A `|` outside any brackets. */
const alternation = /(?<!\\)\|(?![^([]*(?<!\\)[)\]])/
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
    .replace(/\\<([^<>]+)\\>/, '$1')
    .replace(/^\((?:\?:)?([\w$]+)\)$/, '$1')
    .replace(/(?:\\s| )[*+?]?/g, ' ')
    .replace(skipped, ' ')
    .replace(/\[\\?['"]{1,2}(?:\\?['"])?\]/g, "'")
    .replace(/\[(?:\\?[(<:={ ])+\]/g, '(')
    .replace(/\\(\W)/g, '$1')
    .replace(/::(?=\w)/g, '.')
    .replace(/ +/g, ' ')
    .trim()
}

/** The symbol in `x`, `function x`, `class X`, `x\(`, `\bx\b`, `X\.y` and their like, or in a choice of such forms. */
export function symbolIn(pattern: string): string | undefined {
  if (pattern.length > longestPattern) return undefined
  const [name, ...others] = pattern.split(alternation).map((choice) => symbolSearch.exec(asText(choice))?.groups?.name)
  return name === undefined || reserved.test(name) || others.some((other) => other !== name) ? undefined : name
}

/** The would-be package name in `@acme/billing`, `"billing"` or `from 'billing'`. */
export function packageIn(pattern: string): string | undefined {
  return packageSearch.exec(asText(pattern))?.groups?.name
}

/** Whether a line that matched `JSON.parse` also holds some other `parse`, which its edges may belong to. */
export function hasNamesake(line: string, symbol: string): boolean {
  const ownName = symbol.slice(symbol.lastIndexOf('.') + 1)
  const count = (text: string): number => wordsOf(text).filter((word) => word === ownName).length
  return ownName !== symbol && count(line) > Math.max(1, line.split(symbol).length - 1)
}

function wordsOf(line: string): string[] {
  return line.split(/[^\p{ID_Continue}$]+/u)
}

/** Whether a matched line declares `symbol`, in any language that declares with a keyword. */
export function declares(line: string, symbol: string): boolean {
  const words = wordsOf(line)
  return words.some((word, at) => word === symbol && words[at - 1] !== 'new' && onlyKeyword.test(words[at - 1] ?? ''))
}

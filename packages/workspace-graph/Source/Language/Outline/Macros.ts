const MACRO = String.raw`(?:_*[A-Z][A-Z\d]*_[A-Z\d_]+|_*[A-Z]{4,})\b`
const ARGUMENTS = String.raw`\((?:[^()\n]|\([^()\n]*\))*\)`
const NAME = String.raw`[A-Za-z_][\w:]*`

/** Comments, strings and directives are matched only so that nothing inside them is. */
const KEPT = String.raw`(?<kept>\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))|"(?:\\.|[^"\\\n])*"?|^[ \t]*#(?:\\\n|.)*)`

const PLACES = [
  // `extern "C" {` and its `}`, each under a condition of its own.
  String.raw`^#[ \t]*if.*\b__cplusplus\b.*\n\s*(?:extern "C"\s*\{|\}.*)\s*\n#[ \t]*endif`,
  KEPT,
  // Alone on its line: `Q_OBJECT`, `__BEGIN_DECLS`.
  String.raw`^(?<=(?:^|[;{}:/]|^#.*)\n{1,3})[ \t]*${MACRO}[ \t]*$(?!\s{1,80}(?:\}\s*\w*[;,]|[{=,]|${NAME}\s*\())`,
  // `class EXPORT Name {`
  String.raw`\b(?<=\b(?:class|struct) )${MACRO}(?= ${NAME}\s*(?:final\s*)?[{:])`,
  // Before both a type and a name: `API int open(`.
  String.raw`\b${MACRO}(?=[ \t]+${NAME}(?:<[^;()\n]{0,120}>)?[\s*&]+(?!${MACRO}\s*;)[A-Za-z_~])`,
  String.raw`\b${MACRO}(?= ~${NAME}\(\))`,
  // Between a type and a function's name: `int WINAPI open(`.
  String.raw`\b(?<=\b(?!(?:static|extern|inline|const|virtual|return|else|struct|enum|typedef)\b)\w{1,40}[ *&]{1,3})${MACRO}(?=\s${NAME} ?\()`,
  // After the parameters: `int open(void) NOTHROW __nonnull((1));`.
  String.raw`(?<=\)(?: const)?)(?:\s{1,40}(?:${MACRO}|__\w+)(?: ?${ARGUMENTS})?){1,8}(?=\s*[;{])(?<!\b(?:if|while|for) ?\(.{0,200})`,
]
const PATTERN = new RegExp(PLACES.join('|'), 'gm')

/** Blanks names in capitals where C and C++ allow only a macro. Every other character keeps its place. */
export function withoutMacros(text: string): string {
  return text.replace(PATTERN, (match, kept: string | undefined) => kept ?? match.replace(/[^\n]/g, ' '))
}

import { parse, type Dialect, type Tree } from './Parse.ts'

/** Recovery may parse the file this many times over, in all. */
const EFFORT = 60
const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '(': ')', '[': ']' }

function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ')
}

function indentOf(line: string): number {
  return line.search(/\S/)
}

/** Keeps our side of each merge conflict. */
function withoutConflicts(text: string): string {
  return text.replace(
    /^(<{7}.*\n)([^]*?)(^(?:\|{7}|={7})[^]*?^>{7}.*)/gm,
    (_, marker: string, ours: string, theirs: string) => blank(marker) + ours + blank(theirs),
  )
}

/** Splits lines into the statements or members that start at their shallowest indentation. */
function piecesOf(lines: readonly string[]): string[][] {
  const depth = lines.reduce(
    (least, line) => (/^\s*(?:$|[*/])/.test(line) ? least : Math.min(least, indentOf(line))),
    Infinity,
  )
  const pieces: string[][] = [[]]
  let isOpen = false
  for (const line of lines) {
    const starts =
      indentOf(line) === depth && /^\s*(?:[\w$@#]|\/[*/])/.test(line) && !/^\s*(?:else|catch|finally)\b/.test(line)
    if (starts && isOpen) {
      pieces.push([])
      isOpen = false
    }
    // A comment or decorator belongs to what follows it.
    if (indentOf(line) >= depth && !/^\s*(?:$|[*/@])/.test(line)) isOpen = true
    pieces.at(-1)!.push(line)
  }
  return pieces
}

/** What closes the brackets that a text leaves open. */
function closersOf(text: string): string {
  const open: string[] = []
  for (const [token] of text.matchAll(/\/\/.*|\/\*[^]*?\*\/|(['"`])(?:\\.|(?!\1).)*\1|[{}()[\]]/g)) {
    if (token in CLOSERS) open.push(CLOSERS[token]!)
    else if (token === open.at(-1)) open.pop()
  }
  return open.toReversed().join('')
}

/** Blanks the smallest pieces that do not parse, judging nesting by indentation. Every line stays where it is. */
class Recovery {
  private readonly dialect: Dialect
  private budget: number

  constructor(dialect: Dialect, size: number) {
    this.dialect = dialect
    this.budget = Math.max(size * EFFORT, 1_000_000)
  }

  /** `before` and `after` are the head and the closers of whatever encloses the lines. */
  mend(lines: readonly string[], before = '', after = ''): string[] {
    return piecesOf(lines).flatMap((piece) =>
      this.parses(`${before}\n${piece.join('\n')}\n${after}`) ? piece : this.mendPiece(piece, before, after),
    )
  }

  private mendPiece(piece: readonly string[], before: string, after: string): string[] {
    const opening = piece.findIndex((line) => /\{\s*$/.test(line) && !/^\s*[*/]/.test(line))
    const head = piece.slice(0, opening + 1)
    const closers = closersOf(head.join('\n'))
    const enclosing = `${before}\n${head.join('\n')}`
    if (opening === -1 || !this.parses(`${enclosing}\n${closers}\n${after}`)) return this.keepName(piece, before, after)

    const last = piece.findLastIndex((line) => !/^\s*(?:$|[*/])/.test(line))
    const isClosed =
      last > opening && /^\s*[})\]]/.test(piece[last]!) && indentOf(piece[last]!) <= indentOf(head.at(-1)!)
    const body = this.mend(piece.slice(opening + 1, isClosed ? last : last + 1), enclosing, `${closers}\n${after}`)
    const mended = [...head, ...body, ...(isClosed ? [''] : [])]
    mended[mended.length - 1] = `${mended.at(-1)!.replace(/\s\/\/.*/, '')}${closers}`
    const whole = [...mended, ...piece.slice(last + 1)]
    return this.parses(`${before}\n${whole.join('\n')}\n${after}`) ? whole : this.keepName(piece, before, after)
  }

  /** A declaration with a broken head still declares its name. */
  private keepName(piece: readonly string[], before: string, after: string): string[] {
    const at = piece.findIndex((line) => !/^\s*(?:$|[*/@])/.test(line))
    const head =
      /^\s*(?:(?:export|default|declare|async|abstract)\s+)*(function\*?|class|interface|const|let|var|type)\s+[\w$]+/
    const match = head.exec(piece[at] ?? '')
    const kept = piece.map(() => '')
    if (!match) return kept
    const ending = match[1]!.startsWith('function')
      ? '() {}'
      : /class|interface/.test(match[1]!)
        ? ' {}'
        : ' = undefined'
    kept[at] = match[0] + ending
    return this.parses(`${before}\n${kept[at]}\n${after}`) ? kept : piece.map(() => '')
  }

  private parses(text: string): boolean {
    this.budget -= text.length
    return this.budget > 0 && !parse(text, this.dialect).isLost
  }
}

/** The part of a broken file that parses. It depends on the text alone, so a rebuild recovers the same. */
export function recover(broken: string, dialect: Dialect): { text: string; tree: Tree } {
  let text = withoutConflicts(broken)
  let tree = parse(text, dialect)
  if (tree.isLost && dialect === 'jsx') {
    // Flow annotations mostly read as TypeScript.
    const typed = parse(text, 'tsx')
    if (!typed.isLost) tree = typed
  }
  if (tree.isLost) {
    text = new Recovery(dialect, text.length).mend(text.split('\n')).join('\n')
    tree = parse(text, dialect)
  }
  return { text, tree }
}

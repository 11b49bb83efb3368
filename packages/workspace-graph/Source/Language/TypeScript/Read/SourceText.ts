import type { Comment } from 'oxc-parser'

export interface Doc {
  /** The prose before the first tag or example. */
  prose: string
  raw: string
  startLine: number
  endLine: number
}

const EXCERPT_LIMIT = 600
const PRAGMA =
  /^[\s*/]*(?:[@#]__|@ts-|<reference|(?:eslint|oxlint|tslint|biome|prettier|istanbul|deno-lint|[cv]8)[- :])/
const PROSE_END = /(?:^|\n)[\s*]*(?:@\w|```|\*\*[A-Z]\w+\*\*)/

function isSpace(code: number): boolean {
  return code === 32 || code === 10 || code === 9
}

/** A file's lines and comments, by offset. */
export class SourceText {
  readonly text: string
  private readonly comments: readonly Comment[]
  private readonly lineStarts: number[] = [0]
  /** Each comment, by where the thing directly after it starts. */
  private readonly leading = new Map<number, Comment>()
  private lastLine = 0

  constructor(text: string, comments: readonly Comment[]) {
    this.text = text
    this.comments = comments
    for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1)
    for (const comment of comments) {
      let next = comment.end
      while (isSpace(text.charCodeAt(next))) next++
      this.leading.set(next, comment)
    }
  }

  get lineCount(): number {
    return this.lineStarts.length - Number(this.text.endsWith('\n'))
  }

  lineOf(offset: number): number {
    const starts = this.lineStarts
    if (offset >= starts[this.lastLine]! && offset < (starts[this.lastLine + 1] ?? Infinity)) return this.lastLine + 1
    let low = 0
    for (let high = starts.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1
      if (starts[middle]! <= offset) low = middle
      else high = middle - 1
    }
    this.lastLine = low
    return low + 1
  }

  /** The comment that documents what starts at this offset. */
  docAt(offset: number): Doc | undefined {
    let comment = this.leading.get(offset)
    while (comment && PRAGMA.test(comment.value)) comment = this.leading.get((offset = comment.start))
    if (!comment || !this.startsLine(comment)) return undefined
    const endLine = this.lineOf(comment.end)
    if (this.lineOf(offset) - endLine > 1) return undefined
    let raw = comment.value
    let startLine = this.lineOf(comment.start)
    for (let above = this.leading.get(comment.start); comment.type === 'Line'; above = this.leading.get(above.start)) {
      if (above?.type !== 'Line' || this.lineOf(above.start) !== startLine - 1 || !this.startsLine(above)) break
      if (!PRAGMA.test(above.value)) raw = `${above.value}\n${raw}`
      startLine--
    }
    return { prose: proseOf(raw), raw, startLine, endLine }
  }

  /** The file's opening comment, unless it is a licence or belongs to the first declaration. */
  fileDoc(codeStart: number, firstDocLine: number): string {
    const first = this.comments.find((comment) => !PRAGMA.test(comment.value) && this.text[comment.start] !== '#')
    if (!first || first.start > codeStart || this.lineOf(first.start) === firstDocLine) return ''
    let raw = first.value
    let line = this.lineOf(first.start)
    for (const next of first.type === 'Line' ? this.comments.slice(this.comments.indexOf(first) + 1) : []) {
      if (next.type !== 'Line' || this.lineOf(next.start) !== ++line || !this.startsLine(next)) break
      raw += `\n${next.value}`
    }
    return /copyright|licen[cs]e/i.test(raw) ? '' : proseOf(raw.replace(/@(?:file(?:overview)?|module \S+)/, ''))
  }

  /** The beginning of a range, without its comments. */
  excerpt(start: number, end: number): string {
    const head = this.text.slice(start, Math.min(end, start + EXCERPT_LIMIT))
    if (!head.includes('/')) return head
    const { comments } = this
    let next = 0
    for (let high = comments.length; next < high;) {
      const middle = (next + high) >> 1
      if (comments[middle]!.start < start) next = middle + 1
      else high = middle
    }
    let text = ''
    for (let at = start; at < end && text.length < EXCERPT_LIMIT; at = comments[next++]?.end ?? end) {
      text += this.text.slice(at, Math.min(end, comments[next]?.start ?? end, at + EXCERPT_LIMIT))
    }
    return text
  }

  private startsLine({ start }: Comment): boolean {
    let at = start - 1
    while (at >= 0 && this.text[at] !== '\n' && isSpace(this.text.charCodeAt(at))) at--
    return at < 0 || this.text[at] === '\n'
  }
}

function proseOf(raw: string): string {
  const head = raw.slice(0, EXCERPT_LIMIT).replace(/@(?:description|desc|summary)\b/, '')
  const end = head.search(PROSE_END)
  const prose = (end === -1 ? head : head.slice(0, end)).replace(/(?:^|\n)[ \t]*[*/]*/g, ' ')
  // A ruled line divides a file and documents nothing.
  return /[\p{L}\d]/u.test(prose) && !/[-=_#*/]{8}/.test(prose) ? prose : ''
}

const NONE: readonly never[] = []

/** One parsed file's text, lines and comments. */
export class SourceText {
  readonly text: string
  /** In order. Comments are no node's children. */
  readonly comments: SyntaxNode[] = []
  private readonly lineStarts: number[] = [0]

  constructor(text: string) {
    this.text = text
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1)
  }

  /** A final line break starts no further line. */
  get lineCount(): number {
    return this.lineAt(this.text.length - 1)
  }

  /** The 1-based line of an offset. */
  lineAt(offset: number): number {
    const { lineStarts } = this
    let low = 1
    let high = lineStarts.length
    while (low < high) {
      const middle = (low + high) >>> 1
      if (lineStarts[middle]! <= offset) low = middle + 1
      else high = middle
    }
    return low
  }

  /** Whether only white space comes before the offset on its line. */
  startsLine(offset: number): boolean {
    let at = offset - 1
    while (this.text[at] === ' ' || this.text[at] === '\t') at--
    return at < 0 || this.text[at] === '\n'
  }
}

/** A named node of a tree-sitter tree, as a plain object. In a file with a syntax error any part may be absent. */
export class SyntaxNode {
  readonly source: SourceText
  readonly parent: SyntaxNode | undefined
  readonly type: string
  /** The field under which its parent holds it, or ''. */
  readonly role: string
  /** UTF-16 offsets into the text. */
  readonly start: number
  readonly end: number
  /** The named children, without comments. */
  children: readonly SyntaxNode[] = NONE
  /** The unnamed children, such as keywords and operators, without `( ) [ ] { } , ; .` and quotes. */
  tokens: readonly string[] = NONE

  constructor(
    source: SourceText,
    parent: SyntaxNode | undefined,
    type: string,
    role: string,
    start: number,
    end: number,
  ) {
    this.source = source
    this.parent = parent
    this.type = type
    this.role = role
    this.start = start
    this.end = end
  }

  get text(): string {
    return this.source.text.slice(this.start, this.end)
  }

  get line(): number {
    return this.source.lineAt(this.start)
  }

  /** The line of its last character. */
  get endLine(): number {
    return this.source.lineAt(Math.max(this.start, this.end - 1))
  }

  /** The first named child in a field. */
  field(role: string): SyntaxNode | undefined {
    for (const child of this.children) if (child.role === role) return child
    return undefined
  }

  fields(role: string): SyntaxNode[] {
    return this.children.filter((child) => child.role === role)
  }

  /** The first child of a type. */
  child(type: string): SyntaxNode | undefined {
    for (const child of this.children) if (child.type === type) return child
    return undefined
  }

  /** Whether it has this keyword or operator directly in it. */
  has(token: string): boolean {
    return this.tokens.includes(token)
  }

  /** Its text up to a descendant, or all of it: given the body, a declaration's signature. */
  textBefore(descendant: { start: number } | undefined): string {
    return this.source.text.slice(this.start, descendant?.start ?? this.end)
  }

  append(child: SyntaxNode): void {
    if (this.children === NONE) this.children = [child]
    else (this.children as SyntaxNode[]).push(child)
  }

  appendToken(token: string): void {
    if (this.tokens === NONE) this.tokens = [token]
    else (this.tokens as string[]).push(token)
  }
}

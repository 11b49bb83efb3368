export interface Excerpt {
  text: string
  offset: number
}

export interface Script extends Excerpt {
  attributes: ReadonlyMap<string, string>
}

/** What a single-file component holds, as far as the graph cares. */
export interface Markup {
  scripts: Script[]
  tags: Excerpt[]
  expressions: Excerpt[]
  /** The patterns by which loops, slots and snippets bind names of their own. */
  bindings: string[]
}

/** A longer one is data, or follows a brace that was never closed. */
const EXPRESSION_LIMIT = 4000
const SVELTE_BINDING =
  /^[#:]\w+\b[^]*?\b(?:as|then|catch)\b([^]*)|^:(?:then|catch)([^]*)|^#snippet([^]*)|^@const([^=]*)/

/** The offset of the brace that closes the one at `open`; the end of the text if none does. */
function closingBrace(text: string, open: number): number {
  const token = /[{}]|"(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}'/g
  token.lastIndex = open
  let depth = 0
  for (let match = token.exec(text); match; match = token.exec(text)) {
    if (match[0] === '{') depth++
    else if (match[0] === '}' && --depth === 0) return match.index
  }
  return text.length
}

/** Scans a component once, from start to end. It is as forgiving as a browser, and builds no tree. */
class Scanner {
  readonly markup: Markup = { scripts: [], tags: [], expressions: [], bindings: [] }
  private readonly text: string
  private readonly isVue: boolean
  private at = 0
  /** How many Vue `<template>` or Svelte `<svelte:head>` elements are open. */
  private depth = 0

  constructor(text: string, isVue: boolean) {
    this.text = text
    this.isVue = isVue
  }

  scan(): Markup {
    const next = this.isVue ? /<!--|\{\{|<\/?[A-Za-z][\w.:-]*/g : /<!--|\{|<\/?[A-Za-z][\w.:-]*/g
    for (let match = next.exec(this.text); match; next.lastIndex = this.at, match = next.exec(this.text)) {
      const [token] = match
      this.at = match.index + token.length
      if (token === '<!--') this.until('-->')
      else if (token === '{{') this.markup.expressions.push(this.until('}}'))
      else if (token === '{') this.braces(match.index)
      else if (token[1] !== '/') this.element(token.slice(1), match.index)
      else if (this.nests(token.slice(2))) this.depth = Math.max(0, this.depth - 1)
    }
    return this.markup
  }

  private nests(name: string): boolean {
    return name === (this.isVue ? 'template' : 'svelte:head')
  }

  private until(end: string): Excerpt {
    const offset = this.at
    const found = this.text.indexOf(end, offset)
    this.at = found === -1 ? this.text.length : found + end.length
    return { text: this.text.slice(offset, found === -1 ? undefined : found), offset }
  }

  private braces(open: number): void {
    const close = closingBrace(this.text, open)
    const text = this.text.slice(open + 1, close)
    this.at = close + 1
    const binding = SVELTE_BINDING.exec(text)
    if (binding) this.markup.bindings.push(binding.slice(1).join(''))
    this.markup.expressions.push({
      text: text.replace(/^[#:/@]\w+/, (word) => ' '.repeat(word.length)),
      offset: open + 1,
    })
  }

  private element(name: string, offset: number): void {
    const attributes = this.attributes(name === 'script' || name === 'style')
    const isEmpty = this.text[this.at - 2] === '/'
    const isCustomBlock = this.isVue && this.depth === 0 && name !== 'template'
    if (name === 'script' || name === 'style' || isCustomBlock) {
      const content = isEmpty ? { text: '', offset } : this.until(`</${name}`)
      if (name === 'script' && this.depth === 0) this.markup.scripts.push({ ...content, attributes })
    } else if (!this.nests(name)) this.markup.tags.push({ text: name, offset })
    else if (!isEmpty) this.depth++
  }

  private attributes(isPlain: boolean): Map<string, string> {
    const found = new Map<string, string>()
    const next = /[>{]|([^\s=>{/"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>{"']*)))?/g
    for (;;) {
      next.lastIndex = this.at
      const match = next.exec(this.text)
      this.at = match ? next.lastIndex : this.text.length
      if (!match || match[0] === '>') return found
      const [, name, double, single, bare] = match
      const value = double ?? single ?? bare ?? ''
      if (name !== undefined) found.set(name, value)
      if (isPlain) continue
      const offset = this.at - value.length - Number(bare === undefined)
      if (name === undefined) this.braces(match.index)
      else if (this.isVue) this.directive(name, { text: value, offset })
      else this.svelteAttribute(name, { text: value, offset }, match.index)
    }
  }

  private directive(name: string, value: Excerpt): void {
    if (/^(?:#|v-slot|slot-scope)/.test(name)) this.markup.bindings.push(value.text)
    else if (/^(?:[:@]|v-)/.test(name)) this.markup.expressions.push(value)
    if (name === 'v-for') this.markup.bindings.push(value.text.split(/\s(?:in|of)\s/, 1)[0]!)
  }

  private svelteAttribute(name: string, { text, offset }: Excerpt, start: number): void {
    if (name.startsWith('let:')) {
      const alias = this.text[this.at] === '{' ? this.text.slice(this.at, closingBrace(this.text, this.at)) : text
      this.markup.bindings.push(`${name.slice('let:'.length)} ${alias}`)
    }
    const action = /^(?:use|transition|in|out|animate):([\w$.]+)/.exec(name)?.[1]
    if (action) this.markup.expressions.push({ text: action, offset: start })
    for (const match of text.matchAll(/\{([^{}]*)\}/g))
      this.markup.expressions.push({ text: match[1]!, offset: offset + match.index + 1 })
  }
}

export function scanMarkup(text: string, isVue: boolean): Markup {
  const markup = new Scanner(text, isVue).scan()
  return { ...markup, expressions: markup.expressions.filter((each) => each.text.length <= EXPRESSION_LIMIT) }
}

import { stripVTControlCharacters } from 'node:util'
import { folded, keyOf, keysOf, stemOfWord, tokenPattern, wordsOf } from '../../Facts/Words.ts'
import { bestFirst } from '../Nodes.ts'
import { instruction, stopWords, withoutTemplate } from './Prose.ts'

export interface Term {
  /** As the text index has it. */
  key: string
  /** As the query first has it. */
  word: string
  weight: number
  isInTitle: boolean
  /** Several words as one identifier. */
  isCompound: boolean
}

/** Something written as code: `a.b_c`, `camelCase`, `call()`, or anything in backticks. */
export interface Name {
  text: string
  isInTitle: boolean
  count: number
}

/** A query in words, taken apart. */
export interface Task {
  /** Without an issue's template. */
  text: string
  terms: Term[]
  /** Indexes of terms that follow one another. */
  pairs: [number, number][]
  names: Name[]
  /** What a program may have printed: error lines, quoted text, or all of a short query. */
  passages: string[]
  /** It could be a single message. */
  isShort: boolean
}

const titleWeight = 2
const mostRepeats = 8
const mostTerms = 120
const mostNames = 40
const mostPassages = 6
const shortWords = 40
const shortBody = 500
/** Output, as against code or a comment. */
const sentenceLike = /^(?![#/*]|>>>|from |import )[^=;{}]*?(?:\b[A-Za-z]+ ){3}[^=;{}]*$/

export function taskOf(query: string): Task {
  const pasted = stripVTControlCharacters(query).normalize()
  const text = withoutTemplate(pasted)
  const words = text
    .replace(/\bhttps?:\/\/[^\s)>]+/g, ' ')
    // The folders above a workspace say nothing of it.
    .replace(/(?<![\w.-])(?:[A-Z]:)?(?:[\\/][\w.@~-]+){2,}(?=[\\/][\w.-]+[\\/])/g, ' ')
  const title = titleOf(/\p{L}/u.test(words) ? words : text)
  const body = words.slice(title.length)
  const isShort = wordsOf(text.slice(0, 1000)).length <= shortWords && text.length < 1000
  return {
    text,
    ...termsOf(title.replace(instruction, ''), body),
    names: namesOf(title, body),
    passages: passagesOf(text, isShort, pasted),
    isShort,
  }
}

/** The first line, or of a long one the opening words. */
function titleOf(text: string): string {
  const [line] = /^\s*.*/.exec(text)!
  if (line.length <= 100) return line
  const [opening] = /^\s*(\S+\s+){0,14}/.exec(line.slice(0, 300))!
  return /^.{20,}?(?:[.?!:](?= )|(?= [A-Z][a-z]* [a-z]))/s.exec(opening)?.[0] ?? opening
}

function isTelling(word: string): boolean {
  return !stopWords.has(word) && !/^([a-z]|\d{1,2}|\d{5,})$/.test(word)
}

function termsOf(title: string, body: string): Pick<Task, 'terms' | 'pairs'> {
  const found = new Map<string, Term & { count: number }>()
  const add = (key: string, word: string, isInTitle: boolean, isCompound: boolean): void => {
    const term = found.get(key) ?? { key, word, weight: 0, isInTitle, isCompound, count: 0 }
    found.set(key, term)
    term.count++
  }
  const isAllPlain = !wordsOf(title + body).some(isTelling)
  const sequence: string[] = []
  for (const [text, isInTitle] of [
    [title, true],
    [body, false],
  ] as const) {
    let before = ''
    for (const token of text.match(tokenPattern) ?? []) {
      const words = token.length > 80 && /^\w+$/.test(token) ? [] : wordsOf(token)
      const telling = words.filter((word) => isAllPlain || isTelling(word))
      for (const word of telling) add(stemOfWord(word), word, isInTitle, false)
      sequence.push(...telling.map(stemOfWord))
      if (words.length > 1 && /^[\w-]+$/.test(token) && /[a-z]{2}/i.test(token)) {
        for (const key of keysOf(token).wholes)
          if (!words.map(stemOfWord).includes(key)) add(key, token, isInTitle, true)
      }
      const plain = telling.length === 1 && /^[a-z]+$/i.test(token) ? token : ''
      // `errorhandler` may be written `errorHandler`, and `file types` may be `FileType`.
      if (isInTitle && words.length === 1 && plain.length > 7 && stemOfWord(words[0]!) !== words[0])
        add(words[0]!, token, true, true)
      const lasts =
        plain && before && (isInTitle || body.length < shortBody) ? [plain, plain.replace(/(?<=\w\w[^s])s$/, '')] : []
      for (const last of new Set(lasts)) add(keyOf(`${before}_${last}`), `${before} ${plain}`, isInTitle, true)
      before = plain
    }
  }
  for (const term of found.values())
    term.weight = Number(term.isInTitle) * titleWeight + Math.sqrt(Math.min(term.count, mostRepeats))
  const terms = bestFirst(found.values(), ({ weight }) => weight).slice(0, mostTerms)
  const places = new Map(terms.map(({ key }, at) => [key, at]))
  const pairs = new Map<string, [number, number]>()
  for (let at = 1; at < sequence.length && pairs.size < mostTerms; at++) {
    const [one, other] = [places.get(sequence[at - 1]!), places.get(sequence[at]!)]
    if (one !== undefined && other !== undefined && one !== other) pairs.set(`${one} ${other}`, [one, other])
  }
  return { terms, pairs: [...pairs.values()] }
}

function namesOf(title: string, body: string): Name[] {
  const names = new Map<string, Name>()
  for (const [text, isInTitle] of [
    [title, true],
    [body, false],
  ] as const) {
    for (const { 0: name, index } of text.matchAll(
      /(?<![\w$])[A-Za-z_$][\w$]{0,80}(?:(?:\.|::|#)[A-Za-z_$][\w$]{0,80}){0,8}/g,
    )) {
      const isMarked = /[`<@]/.test(text[index - 1] ?? '') || /[`(]/.test(text[index + name.length] ?? '')
      // A capital starts a sentence too.
      const isProper = /^[A-Z]/.test(name) && /[\w,] $/.test(text.slice(Math.max(0, index - 2), index))
      if (name.length < 2 || !(isMarked || isProper || /[a-z\d][A-Z]|[A-Z]{2}[a-z]|[_.:#]/.test(name))) continue
      if (!isMarked && stopWords.has(folded(name))) continue
      const known = names.get(name) ?? { text: name, isInTitle, count: 0 }
      names.set(name, known)
      known.count++
    }
  }
  return bestFirst(names.values(), ({ isInTitle, count }) => Number(isInTitle) * 9 + Math.min(count, 3)).slice(
    0,
    mostNames,
  )
}

function passagesOf(text: string, isShort: boolean, pasted: string): string[] {
  const lines = text.split('\n').map((line) => line.trim().slice(0, 400))
  const errors = lines.filter(
    (line) =>
      /(error|exception|warn(ing)?|panic(ked)?|fatal|fail(ed|ure)?)\w*\]?:? /i.test(line) && /[:\]] /.test(line),
  )
  const quoted = lines.flatMap((line) => line.match(/"[^"]{8,}"|“[^”]{8,}”|`[^`]{8,}`|(?<!\w)'[^']{8,}'(?!\w)/g) ?? [])
  const labels = quoted.filter((each) => /^["“]\p{Lu}\p{L}* \p{L}+["”]$/u.test(each))
  const whole = isShort ? [text] : []
  const fenced = new Set(
    pasted
      .split('```')
      .flatMap((part, at) => (at % 2 ? part.split('\n') : []))
      .map((line) => line.trim()),
  )
  const output = lines.filter((line) => (fenced.has(line) || line.startsWith('> ')) && sentenceLike.test(line))
  return [
    ...new Set([...whole, ...errors, ...quoted.filter((each) => /\w \w+ \w/.test(each)), ...output, ...labels]),
  ].slice(0, mostPassages)
}

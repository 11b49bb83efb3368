import { stemOfWord, wordsOf } from '../../Facts/Words.ts'
import { lineAt } from '../../Facts/WordStream.ts'
import type { GraphFile } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { bestFirst, isTestCode } from '../Nodes.ts'
import { adjacent, weighed, type WeighedTerm } from './Matches.ts'
import { ownerAt, purposeOf } from './Parts.ts'
import { taskOf } from './Task.ts'
import { runAt, templatesAt, type Template } from './Templates.ts'

/** A line whose string could have printed a passage of the query. */
export interface Message {
  file: GraphFile
  line: number
  /** From 0 to 1: how little of this can be chance. */
  fit: number
}

const label = /^.{0,80}?(error|exception|warn(ing)?|panic|fatal)\]?:\s+/i
const mostFiles = 12
const mostLines = 3
const longestLabel = 6
const mostLabelFiles = 40
/** For a template that fits, where another accounts for more of the passage. */
const lesserFit = 0.9

/** Where the passages come from, though their values have been filled in. */
export function messagesIn(view: WorkspaceView, passages: readonly string[], terms: readonly WeighedTerm[]): Message[] {
  return passages.flatMap((passage) => {
    const words = wordsOf(passage)
    const own = wordsOf(passage.replace(label, ''))
    const pairs = new Set(pairsOf(words))
    const stems = new Set(words.map(stemOfWord))
    const held = terms.filter(({ key }) => stems.has(key))
    const spelled =
      /^["“'`]/.test(passage) && words.length <= longestLabel ? linesWithLabel(view, passage.slice(1, -1)) : []
    const length = Math.min(own.length, /[^ -~]/.test(passage) ? Infinity : passage.split(/\s+/).length)
    const found = (spelled.length > 0 ? spelled : likelyLines(view, held)).map(({ file, line }) => {
      const readings = templatesAt(view, file, line)
      // Finding the strings of a whole file is dear.
      if (pairsOf(wordsOf(view.line(file.path, line)?.slice(0, 400) ?? '')).some((pair) => pairs.has(pair)))
        readings.push(runAt(view, file, line, (template) => accountsFor(template, words) > 0))
      const count = Math.max(...readings.map((templates) => wordsMadeBy(templates, words)))
      const isWhole = readings.flat().some((each) => makesAll(each, own, length) || makesAll(each, words, length))
      return { file, line, count, fit: isWhole ? 1 : Math.min(1, (count - 2) / 3) }
    })
    const most = Math.max(
      ...found.map(({ file, count, fit }) => (fit === 1 && purposeOf(file) === 'product' ? count : 0)),
    )
    return found
      .filter(({ fit }) => fit > 0)
      .map(({ file, line, count, fit }) => ({ file, line, fit: count < most ? Math.min(fit, lesserFit) : fit }))
  })
}

/** Whether the product prints this very phrase. */
export function isMessage(view: WorkspaceView, phrase: string): boolean {
  return messagesIn(view, [phrase], weighed(view, taskOf(phrase))).some(
    ({ file, line, fit }) => fit === 1 && purposeOf(file) === 'product' && !isTestCode(ownerAt(file, line)),
  )
}

/** The words of a label such as "Shared with me" are common, but seldom follow one another. */
function linesWithLabel(view: WorkspaceView, text: string): { file: GraphFile; line: number }[] {
  const places = view.text.placesOf(wordsOf(text).map(stemOfWord))
  const startsIn = (file: GraphFile): readonly number[] =>
    places.map((each) => each.get(file) ?? []).reduceRight((rest, own) => adjacent(own, rest))
  const holders = [...(places[0]?.keys() ?? [])].filter((file) => startsIn(file).length > 0)
  const files = bestFirst(holders, (file) => Number(purposeOf(file) === 'product')).slice(0, mostLabelFiles)
  const lines = view.text.lineEndsOf(files).flatMap((lineEnds, at) => {
    const file = files[at]!
    const own = new Set(startsIn(file).map((position) => lineAt(lineEnds, position)))
    return [...own].filter((line) => view.line(file.path, line)?.includes(text)).map((line) => ({ file, line }))
  })
  return lines.slice(0, mostFiles)
}

function pairsOf(words: readonly string[]): string[] {
  return words.slice(1).map((word, at) => `${words[at]} ${word}`)
}

function likelyLines({ text }: WorkspaceView, terms: readonly WeighedTerm[]): { file: GraphFile; line: number }[] {
  const held = new Map<GraphFile, number>()
  for (const { places, rarity } of terms)
    for (const file of places.keys()) held.set(file, (held.get(file) ?? 0) + rarity)
  const files = bestFirst(held.keys(), (file) => held.get(file)! * (purposeOf(file) === 'product' ? 1.3 : 1)).slice(
    0,
    mostFiles * 2,
  )
  const scored = text.lineEndsOf(files).flatMap((lineEnds, at) => {
    const file = files[at]!
    const scores = new Map<number, number>()
    for (const { places, rarity } of terms) {
      for (const line of new Set(places.get(file)?.map((position) => lineAt(lineEnds, position))))
        scores.set(line, (scores.get(line) ?? -rarity / 2) + rarity)
    }
    return bestFirst(scores, ([, score]) => score)
      .slice(0, mostLines)
      .map(([line, score]) => ({ file, line, score }))
  })
  return bestFirst(scored, ({ score }) => score).slice(0, mostFiles)
}

function standsIn(template: Template, words: readonly string[]): boolean {
  const passage = ` ${words.join(' ')} `
  let from = 0
  return template.every((piece) => piece.length === 0 || (from = passage.indexOf(` ${piece.join(' ')} `, from) + 1) > 0)
}

/** From the first word to the last, so that even two fixed words are no chance. */
function makesAll(template: Template, words: readonly string[], length: number): boolean {
  const [first, last, fixed] = [template[0]!, template.at(-1)!, template.flat().length]
  if (fixed < 2 || fixed * 3 < length || (template.length === 1 && fixed !== words.length)) return false
  const isAt = (piece: readonly string[], start: number): boolean =>
    piece.every((word, at) => words[start + at] === word)
  return (
    isAt(first, 0) &&
    isAt(last, words.length - last.length) &&
    standsIn(template, words) &&
    template.flat().join('').length > 7
  )
}

/** How many words of the passage a string accounts for. It may also hold the whole passage. */
function accountsFor(template: Template, words: readonly string[]): number {
  if (words.length > 2 && standsIn([words], template.flat())) return words.length
  return standsIn(template, words) ? template.flat().length : 0
}

function wordsMadeBy(templates: readonly Template[], words: readonly string[]): number {
  const distinct = new Map(templates.map((template) => [template.join(), template]))
  return Math.min(
    words.length,
    distinct.values().reduce((sum, template) => sum + accountsFor(template, words), 0),
  )
}

import { identifiersOf } from '../../Facts/Words.ts'
import type { Setting } from '../../Interface/Answers.ts'
import type { GraphFile, GraphNode } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { bestFirst, isTestCode } from '../Nodes.ts'
import { columnsOf, occurrenceAt, withEscapes } from '../Relations/Occurrences.ts'
import { nestedLines } from './NestedKeys.ts'
import { isHistory, ownerAt, purposeOf, type Purpose } from './Parts.ts'
import type { Hit } from './Search.ts'

/** Where a setting, an environment key, a table or a library's name stands, letter for letter. */
export interface Holders {
  hits: Hit[]
  /** The kinds of text in which it stands. */
  settings: ReadonlySet<Setting>
  /** A language that is not parsed seems to define it. */
  isDeclared: boolean
  /** Files that may hold it too, and were not read. */
  unchecked: number
}

interface Place {
  line: number
  setting: Setting
  isDeclaration?: boolean
}

const mostFiles = 200
const mostWords = 3
const declaring =
  /\b(?:fun|func|fn|defp?|function|sub|proc|class|struct|interface|protocol|object|trait|enum|typealias|contract|(?:def)?module) +(?:<[^<>]*> *)?(?:[\w.]+[.:])?$/
const beforeTable = /\b(?:from|join|into|update|table|exists|references) +(?:\w+\.)?[`"[]?$/i
const standing: Record<Purpose, number> = { product: 8, data: 5, aside: 4, test: 3, doc: 2 }

/** The code that reads it comes first, then the files that set it, and each file once before any twice. */
export function holdersOf(view: WorkspaceView, key: string): Holders {
  const nested = Map.groupBy(nestedLines(view, key), ([file]) => file)
  const spelled = linesWithAllOf(view, key)
  const files = bestFirst(new Set([...spelled.keys(), ...nested.keys()]), (file) => standing[purposeOf(file)])
  let isDeclared = false
  const settings = new Set<Setting>()
  const rated = files.slice(0, mostFiles).flatMap((file) => {
    const written = (spelled.get(file) ?? []).flatMap((line) => placeAt(view, file, line, key) ?? [])
    const others = (nested.get(file) ?? []).filter(([, line]) => !written.some((place) => place.line === line))
    const places = [...written, ...others.map(([, line]): Place => ({ line, setting: 'config' }))]
    for (const { setting } of places) settings.add(setting)
    const parts = Array.from(
      Map.groupBy(places, ({ line }) => ownerAt(file, line)),
      ([node, own]) => {
        const isWorking = own.some(({ setting }) => setting !== 'comment')
        const declares = own.some((place) => place.isDeclaration)
        isDeclared ||= declares
        const score = standingOf(node) / (isWorking ? 1 : 4) + Number(declares) / 2
        return { node, lines: own.map(({ line }) => line), score }
      },
    )
    return bestFirst(parts, ({ score }) => score).map((part, at) => ({
      ...part,
      score: part.score - Math.min(at, 1) * 4.5,
    }))
  })
  const hits = bestFirst(rated, ({ score }) => score).map(({ node, lines }) => ({ node, lines, likelihood: 0 }))
  return { hits, settings, isDeclared, unchecked: Math.max(0, files.length - mostFiles) }
}

/** Thousands of files have one word of `user.create`, and few have both on one line. */
function linesWithAllOf({ text }: WorkspaceView, key: string): Map<GraphFile, readonly number[]> {
  const [first = new Map<GraphFile, number[]>(), ...others] = identifiersOf(key)
    .toSorted((one, other) => other.length - one.length)
    .slice(0, mostWords)
    .map((word) => (key.startsWith(word) ? text.linesWith(...withEscapes(word)) : text.linesWith(word)))
  const shared = Array.from(first, ([file, lines]): [GraphFile, readonly number[]] => [
    file,
    others.reduce((kept, other) => [...new Set(kept).intersection(new Set(other.get(file)))], lines),
  ])
  return new Map(shared.filter(([, lines]) => lines.length > 0))
}

function standingOf(node: GraphNode): number {
  if (isHistory(node.file)) return 0
  const own = standing[purposeOf(node.file)]
  // A file's own lines are its imports, or all of a file that is not parsed. A function reads what a table only sets.
  const form = node.kind === 'File' ? -1 : Number(node.form === 'function' || node.form === 'method') / 2
  return (isTestCode(node) ? Math.min(standing.test, own) : own) + form
}

function placeAt(view: WorkspaceView, file: GraphFile, line: number, key: string): Place | undefined {
  const text = view.lines(file.path)?.[line - 1] ?? ''
  const before = (at: number): string => text.slice(Math.max(0, at - 60), at)
  // SQL has a table's name in any case.
  const tables = columnsOf(text.toLowerCase(), key.toLowerCase()).filter(
    (at) => beforeTable.test(before(at)) && key.includes('_'),
  )
  for (const column of [...columnsOf(text, key), ...tables]) {
    const after = text.slice(column + key.length, column + key.length + 2)
    // `max-count` is not in `max-count-per-file`, nor the setting `cache.ttl` in `cache.ttl.max`.
    if (key.includes('-') && (/^-\w/.test(after) || /\w-$/.test(before(column)))) continue
    const { setting } = occurrenceAt(view, file, line, column, key)
    if (key.includes('.') && /^[.-]\w/.test(after) && (setting === 'string' || setting === 'config')) continue
    const isUnparsed = !view.graph.file(file.path) && (setting === 'code' || setting === 'script')
    return { line, setting, isDeclaration: isUnparsed && declaring.test(before(column)) }
  }
  return undefined
}

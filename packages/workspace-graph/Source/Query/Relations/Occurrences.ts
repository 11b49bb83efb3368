import type { Setting } from '../../Interface/Answers.ts'
import type { GraphFile } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { lexiconOf } from '../../Language/Languages.ts'

export interface Occurrence {
  setting: Setting
  /** It follows a dot, as the member of a value does. */
  isDotted: boolean
  /** Nothing qualifies it, so it may be a variable. */
  isBare: boolean
}

interface Regions {
  lineStarts: number[]
  /** Where each comment or string starts and ends, in turn. */
  bounds: number[]
  settings: Setting[]
  /** A file is read only as far as it is asked about. */
  readTo: number
}

const nameCharacter = /[\p{L}\p{N}_]/u
const plainWord = /^[A-Za-z][a-z]*$/
/** A file is replaced when its text changes. */
const knownRegions = new WeakMap<GraphFile, Regions>()

/** The index takes the letter of an escape such as `\n` for the start of the word behind it. */
export function withEscapes(word: string): string[] {
  return [word, `n${word}`, `t${word}`]
}

/** Where a name stands whole in a line, as `grep -w` would have it. An escape parts words too, and so may a `joint`. */
export function columnsOf(text: string, name: string, joint?: string): number[] {
  const columns: number[] = []
  for (let at = text.indexOf(name); at !== -1; at = text.indexOf(name, at + name.length)) {
    const end = at + name.length
    const starts = !nameCharacter.test(text[at - 1] ?? '') || text.endsWith('\\n', at) || text.endsWith('\\t', at)
    const ends = !nameCharacter.test(text[end] ?? '')
    const followsJoint =
      joint !== undefined && text.endsWith(joint, at) && nameCharacter.test(text[at - joint.length - 1] ?? '')
    if ((starts || followsJoint) && (ends || (joint !== undefined && text.startsWith(joint, end)))) columns.push(at)
  }
  return columns
}

/** How the name stands at one of those columns. */
export function occurrenceAt(
  view: WorkspaceView,
  file: GraphFile,
  line: number,
  column: number,
  name: string,
): Occurrence {
  const text = view.lines(file.path)![line - 1]!
  const before = text.slice(Math.max(0, column - 40), column)
  const after = text.slice(column + name.length, column + name.length + 2)
  let setting =
    /^\s*(?:\/\/|\/\*|\* )/.test(text) && !text.includes('*/ ') ? 'comment' : settingAt(view, file, line, column)
  if (setting === 'string' && before.endsWith('{')) setting = 'code'
  else if (plainWord.test(name) && isEverydayWord(setting, before, after)) setting = 'prose'
  const isDotted = /(?<!\.)\.\s*$/.test(before)
  return { setting, isDotted, isBare: !isDotted && !/(?:::|->|_)$/.test(before) && !after.startsWith('_') }
}

/** A word in the middle of a sentence, a URL or a hyphenated label is no name. */
function isEverydayWord(setting: Setting, before: string, after: string): boolean {
  const [followsWord, leadsWord] = [/[a-z] $/i.test(before), /^ [a-z]/i.test(after)]
  const isJoined = /[\w/]-$|[/\\]$/.test(before) || /^[-/]\w/.test(after)
  if (setting === 'string') return followsWord || leadsWord || isJoined
  if (setting === 'template') return isJoined || ((followsWord || leadsWord) && /(?:^|>)[\sA-Za-z,.']*$/.test(before))
  return setting === 'config' && (isJoined || (followsWord && leadsWord))
}

function settingAt(view: WorkspaceView, file: GraphFile, line: number, column: number): Setting {
  const { body, pattern } = lexiconOf(file.path)
  if (!pattern) return body
  const regions = regionsThrough(view, file, pattern, line)
  const passed = countUpTo(regions.bounds, regions.lineStarts[line - 1]! + column)
  // A script without an ending is code if some language reads it.
  if (passed % 2 === 0) return body === 'script' && file.language.resolvesCalls ? 'code' : body
  return regions.settings[passed >> 1]!
}

/** The string literals that touch these lines, each whole and with its quotes. */
export function stringsBetween(
  view: WorkspaceView,
  file: GraphFile,
  first: number,
  last: number,
): { text: string; startLine: number; endLine: number }[] {
  const { pattern } = lexiconOf(file.path)
  const lines = view.lines(file.path)
  if (!pattern || !lines) return []
  const { bounds, lineStarts, settings } = regionsThrough(view, file, pattern, last)
  const strings = []
  for (let at = countUpTo(bounds, lineStarts[first - 1] ?? 0) >> 1; bounds[at * 2]! < lineStarts[last]!; at++) {
    if (settings[at] !== 'string') continue
    const [start, end] = [bounds[at * 2]!, bounds[at * 2 + 1]!]
    const [startLine, endLine] = [countUpTo(lineStarts, start), countUpTo(lineStarts, end - 1)]
    const offset = lineStarts[startLine - 1]!
    const text = lines.slice(startLine - 1, endLine).join('\n')
    strings.push({ text: text.slice(start - offset, end - offset), startLine, endLine })
  }
  return strings
}

function regionsThrough(view: WorkspaceView, file: GraphFile, pattern: RegExp, line: number): Regions {
  if (!knownRegions.has(file)) {
    const lineStarts = [0]
    for (const { length } of view.lines(file.path)!) lineStarts.push(lineStarts.at(-1)! + length + 1)
    knownRegions.set(file, { lineStarts, bounds: [], settings: [], readTo: 0 })
  }
  const regions = knownRegions.get(file)!
  const end = regions.lineStarts[line] ?? Infinity
  if (regions.readTo >= end) return regions
  const rest = Object.assign(new RegExp(pattern), { lastIndex: regions.readTo })
  for (const match of view.source(file.path)!.matchAll(rest)) {
    regions.readTo = match.index + match[0].length
    regions.bounds.push(match.index, regions.readTo)
    const { comment, template } = match.groups!
    regions.settings.push(comment ? 'comment' : template ? 'template' : 'string')
    if (regions.readTo >= end) return regions
  }
  regions.readTo = Infinity
  return regions
}

function countUpTo(sorted: readonly number[], limit: number): number {
  let low = 0
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1
    if (sorted[middle]! <= limit) low = middle + 1
    else high = middle
  }
  return low
}

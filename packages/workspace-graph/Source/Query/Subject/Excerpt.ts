import { createHash } from 'node:crypto'
import type { Focus, SourceLine } from '../../Interface/Answers.ts'
import type { GraphNode } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { bestFirst, descendantsOf, isLocal, isProse, summaryOf } from '../Nodes.ts'
import { prominence } from '../Relations/Relations.ts'

const mostLines = 300
const longestLine = 400
const longestUse = 200
const mostArgumentLines = 10
/** Where the documentation is what was asked for, this much code is enough. */
const openingLines = 6
/** A file or class longer than this is better shown by its outline than by its first lines. */
const outlineFrom = 80
const longestInnerDoc = 4
/** Of a match that is longer than these, only so many lines are shown on each side of those that matched. */
const longestWholeBody = 120
const longestWholeOther = 30
const codeReach = 15
const textReach = 4
const mostAnchors = 5
const bodies = new Set(['function', 'method', 'constructor', 'test', 'statement', 'section'])

export interface ExcerptOptions {
  /** A line that must be among the first shown. */
  line?: number | undefined
  /** Only these of its lines: those asked for, or without a `line`, a handler that is written inside it. */
  span?: readonly [number, number] | undefined
  /** Lines that matched a search, best first. What is nearest to them is wanted most. */
  matched?: readonly number[] | undefined
  withDocComment?: boolean
}

interface Shown {
  numbers: number[]
  isOutline: boolean
  isCut?: boolean
}

export function focusOn(view: WorkspaceView, node: GraphNode, options: ExcerptOptions = {}): Focus {
  const lines = view.lines(node.file.path)
  const text = lines?.slice(node.startLine - 1, node.endLine).join('\n')
  const usual = linesToShow(node, lines ?? [], options)
  const { numbers, isOutline, isCut } = options.matched?.length
    ? aroundMatches(node, lines ?? [], usual, options.matched)
    : usual
  const most = options.withDocComment && node.kind === 'Symbol' ? docLines(node) + openingLines : mostLines
  const isWhole =
    lines &&
    (options.span?.[1] ?? node.endLine) === node.endLine &&
    (!options.span || numbers[0] === node.startLine) &&
    numbers.length <= most &&
    !isCut &&
    node.endLine - node.startLine <= mostLines * 4
  return {
    ...summaryOf(node),
    doc: node.doc,
    fingerprint: text === undefined ? 'unknown' : createHash('sha256').update(text).digest('hex').slice(0, 12),
    version: node.file.version.slice(0, 8),
    extent: isOutline ? 'outline' : isWhole ? 'whole' : 'part',
    source: numbers.slice(0, most).map((line): SourceLine => ({ line, text: lines![line - 1]!.slice(0, longestLine) })),
  }
}

function docLines({ docBlock }: GraphNode): number {
  return docBlock ? Math.min(mostLines, docBlock.endLine - docBlock.startLine + 1) : 0
}

export function lineOf(view: WorkspaceView, node: GraphNode, line: number): string {
  return view.line(node.file.path, line)?.trim().slice(0, longestLine) ?? ''
}

/** A line that uses something. If it leaves a bracket open, the lines that close it follow, joined into one. */
export function useAt(
  view: WorkspaceView,
  node: GraphNode,
  line: number,
  isCode: boolean,
): { text: string; textEnd?: number } {
  let text = lineOf(view, node, line)
  let end = line
  while (
    isCode &&
    end < Math.min(node.endLine, line + mostArgumentLines) &&
    text.length < longestUse &&
    isInArguments(text)
  ) {
    const next = lineOf(view, node, ++end).replace(/(?<=,) +(?:\/\/|#) [^'"]*$/, '')
    if (!/^(?:\/\/|\/?\*|#)/.test(next)) text += /[([]$/.test(text) || /^[)\]]/.test(next) ? next : ` ${next}`
  }
  return end === line ? { text } : { text: text.replace(/,(?=[)\]])/g, '').trimEnd(), textEnd: end }
}

/** The body of a callback is no argument worth its tokens. */
function isInArguments(text: string): boolean {
  const bare = text.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, '')
  if (/(?:=>|->|\)|\|) ?\{$/.test(bare)) return false
  const isInTag = /(?:^|[\s(])<[A-Z][\w.]*(?:\s(?:[^>]|=>)*)?$/.test(bare)
  return isInTag || bare.split('(').length > bare.split(')').length
}

function linesToShow(node: GraphNode, lines: readonly string[], { line, span, withDocComment }: ExcerptOptions): Shown {
  const written = (first: number, last: number): number[] => {
    const numbers: number[] = []
    for (let at = first; at <= Math.min(last, lines.length); at++) if (/\S/.test(lines[at - 1]!)) numbers.push(at)
    return numbers
  }
  const { startLine, endLine, docBlock } = node
  if (span) return { numbers: written(line ? span[0] : Math.max(startLine, span[0] - 3), span[1]), isOutline: false }
  const comment = withDocComment && docBlock ? written(docBlock.startLine, docBlock.endLine) : []
  const asked = line === undefined ? [] : written(Math.max(startLine, line - 5), Math.min(endLine, line + 5))
  asked.sort((one, other) => Math.abs(one - line!) - Math.abs(other - line!))

  let body = written(startLine, Math.min(endLine, startLine + mostLines * 4))
  if (!withDocComment && !isProse(node.file) && node.form !== 'comment' && body.length > 15)
    body = withoutDocComments(body, lines)
  if (!withDocComment) body = withShortDocs(body, node)
  const outline = bodies.has(node.form) || body.length <= outlineFrom ? [] : outlineOf(node, lines)
  if (outline.length > 2)
    body = [...(node.kind === 'File' ? [] : [namingLine(node, lines)]), ...outline].filter((at) => at <= lines.length)
  return { numbers: [...new Set([...asked, ...comment, ...body])], isOutline: outline.length > 2 }
}

/** The best match and the line that names the node; then the rest by how near it is to a match. */
function aroundMatches(node: GraphNode, lines: readonly string[], usual: Shown, matched: readonly number[]): Shown {
  const [best, ...others] = matched.filter((at) => at <= lines.length)
  if (best === undefined) return usual
  const head = node.kind === 'File' ? [] : [namingLine(node, lines)]
  const anchors = [best, ...others.slice(0, mostAnchors), ...head]
  const isBody = bodies.has(node.form) || node.form === 'component'
  const isWhole = isBody
    ? usual.numbers.length <= longestWholeBody && !usual.isOutline
    : node.endLine - node.startLine <= longestWholeOther
  const reach = node.file.language.resolvesCalls || isBody ? codeReach : textReach
  const near = isWhole
    ? usual.numbers
    : withShortDocs(
        anchors
          .flatMap((at) => Array.from({ length: reach * 2 + 1 }, (_, step) => at - reach + step))
          .filter((at) => node.startLine <= at && at <= node.endLine && /\S/.test(lines[at - 1] ?? ''))
          .toSorted((one, other) => one - other),
        node,
      )
  // What follows a match tells more than what comes before it.
  const distanceOf = (line: number): number =>
    Math.min(...anchors.map((at, rank) => Math.max(line - at, (at - line) * 1.5) + rank * 3))
  return {
    numbers: [...new Set([best, ...head, ...bestFirst([...anchors, ...near], (line) => -distanceOf(line))])],
    isOutline: false,
    isCut: !isWhole,
  }
}

/** Of a long doc comment or docstring inside the node, only the first line. The docs lens gives the rest. */
function withShortDocs(numbers: readonly number[], node: GraphNode): number[] {
  const last = numbers.at(-1) ?? 0
  const long = [node, ...descendantsOf(node)].filter(
    (each) => each.startLine <= last && docLines(each) > longestInnerDoc,
  )
  return numbers.filter((at) => !long.some(({ docBlock }) => docBlock!.startLine < at && at <= docBlock!.endLine))
}

/** The first line of each member, then of theirs. */
function outlineOf(node: GraphNode, lines: readonly string[]): number[] {
  const membersOf = (owner: GraphNode): GraphNode[] =>
    owner.children.filter((child) => child.kind !== 'Block' && !(child.kind === 'Symbol' && isLocal(child)))
  const members = bestFirst(membersOf(node), prominence)
  return [...members, ...members.flatMap(membersOf).filter(({ form }) => form !== 'property')].map((member) =>
    namingLine(member, lines),
  )
}

/** The line that declares a node: its span starts at its decorators. */
export function namingLine({ name, startLine, endLine }: GraphNode, lines: readonly string[]): number {
  const isDecorator = (text: string): boolean => /^\s*(@|#\[)/.test(text)
  if (!isDecorator(lines[startLine - 1] ?? '')) return startLine
  const head = lines.slice(startLine - 1, Math.min(endLine, startLine + 30))
  const declares = (text: string): boolean =>
    text
      .replace(/^\s*(@[\w.]+(\(.*?\))?\s*|#\[.*\]\s*)+/, '')
      .split(/[^\p{L}\p{N}_$#'"/.]+/u)
      .includes(name)
  return startLine + Math.max(0, head.findIndex(declares))
}

/** Overloads and members often repeat long doc comments, which would crowd the code out. */
function withoutDocComments(numbers: readonly number[], lines: readonly string[]): number[] {
  let isInside = false
  return numbers.filter((at) => {
    const text = lines[at - 1]!.trim()
    if (text === '/**') isInside = true
    if (!isInside) return true
    isInside = text !== '*/' && /^\/?\*/.test(text) && !text.endsWith('*/')
    return !/^\/?\*/.test(text)
  })
}

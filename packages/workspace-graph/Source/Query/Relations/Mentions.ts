import { checkpoint } from '../../Base/Checkpoint.ts'
import { folded } from '../../Facts/Words.ts'
import type { Lens, MentionLine, Mentions } from '../../Interface/Answers.ts'
import type { GraphFile, GraphNode } from '../../Interface/CodeGraph.ts'
import { familyOf } from '../../Interface/Language.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { isMarkup } from '../../Language/Languages.ts'
import { bestFirst, isLocal, remoteness } from '../Nodes.ts'
import { stemOf } from '../Paths.ts'
import { perRevision, perRevisionOf } from '../Revision.ts'
import { columnsOf, occurrenceAt, withEscapes } from './Occurrences.ts'
import { closeness } from './Relations.ts'
import { settings, Untied, type UntiedLine } from './Untied.ts'

export interface Mention extends UntiedLine {
  file: GraphFile
}

export interface Found {
  name: string
  /** Likeliest first. */
  mentions: readonly Mention[]
  /** How many files that may hold more were not read. */
  unchecked: number
}

/** A quick answer reads this many words, counting each file as some more, and stops early with enough to show. */
const MOST_WORDS = 120_000
const WORDS_PER_FILE = 600
const ENOUGH_FILES = 16
const MOST_LINES = 60
/** With more than these, where a mention stands says more than what kind of text it is in. */
const FEW = 8
const QUOTED_LENGTH = 110
/** With a letter before it, a shorter name is often another word. */
const SHORTEST_ESCAPED = 5
const MOST_PROPERTY_FILES = 100
const TAG_LINES = 20

/** The places where a node's name stands untied, in the likeliest files. */
export const likelyMentions = perRevisionOf((view, node: GraphNode): Found => search(view, node, true))

export const allMentions = perRevisionOf((view, node: GraphNode): Found => search(view, node, false))

function search(view: WorkspaceView, node: GraphNode, isQuick: boolean): Found {
  // A constructor is used by the name of its class.
  if (node.form === 'constructor' && node.parent?.kind === 'Symbol') return search(view, node.parent, isQuick)
  const name = searchedName(view, node)
  if (name === undefined) return { name: node.name, mentions: [], unchecked: 0 }
  const scope = isLocal(node) && node.form !== 'method' && node.form !== 'property' ? node.parent : undefined
  const escapes = scope !== undefined && isHandedOut(view, node)
  const untied = new Untied(view, node, name, escapes)
  const holders = [...linesHolding(view, name)].filter(([file]) => !scope || escapes || file === node.file)
  const isInReach = (file: GraphFile, { line, setting }: UntiedLine): boolean =>
    !scope ||
    (file === node.file && scope.startLine <= line && line <= scope.endLine) ||
    (escapes && (setting === 'code' || setting === 'template'))
  const affinity = affinityTo(view, node)
  const ranked = bestFirst(holders, ([file]) => affinity(file))
  const isMany = isQuick && ranked.length > ENOUGH_FILES
  const open = isMany ? ranked.filter(([file, lines]) => !untied.isSettled(file, lines)) : ranked

  const found: Mention[] = []
  let [read, words, fruitful] = [0, 0, 0]
  for (const [file, lines] of open) {
    if (isMany && (words > MOST_WORDS || fruitful === ENOUGH_FILES)) break
    checkpoint()
    const own = untied.linesIn(file, lines).filter((line) => isInReach(file, line))
    for (const line of own) found.push({ ...line, file })
    read++
    words += WORDS_PER_FILE + view.text.sizeOf(file)
    if (!own.every(isWritten)) fruitful++
  }
  found.push(...usesAsProperty(view, node), ...usesAsAttribute(view, node))
  const hint = (node.parent?.kind === 'Symbol' ? node.parent.name : node.file.node.name.split('.', 1)[0]!).toLowerCase()
  const likelihood = ({ file, line, setting, isOddlyWritten }: Mention): number => {
    const rank = settings.indexOf(setting)
    const isHinted =
      hint !== name.toLowerCase() && view.line(file.path, line)!.slice(0, 400).toLowerCase().includes(hint)
    const weight = found.length <= FEW || setting === 'prose' || setting === 'comment' ? 100 : 1
    return affinity(file) + (isHinted ? 4 : 0) - (isOddlyWritten && setting === 'code' ? 5 : 0) - rank * weight
  }
  return { name, mentions: bestFirst(found, likelihood), unchecked: open.length - read }
}

function linesHolding({ text }: WorkspaceView, name: string): ReadonlyMap<GraphFile, readonly number[]> {
  return name.length < SHORTEST_ESCAPED ? text.linesWith(name) : text.linesWith(...withEscapes(name))
}

/** Whether a local becomes a member of some value under its own name, as in `return { add }`. */
function isHandedOut(view: WorkspaceView, node: GraphNode): boolean {
  return view.graph.incoming(node).some(({ kind, from, line }) => {
    const text = kind === 'references' ? (view.line(from.file.path, line) ?? '') : ''
    const columns = columnsOf(text, node.name)
    const isShorthand = (at: number): boolean =>
      /(?:^|[{,])\s*$/.test(text.slice(Math.max(0, at - 80), at)) &&
      /^\s*(?:[,}]|$)/.test(text.slice(at + node.name.length))
    return columns.length > 1 || columns.some(isShorthand)
  })
}

/** Templates and other languages reach an accessor by the name of its property. */
function usesAsProperty(view: WorkspaceView, node: GraphNode): Mention[] {
  const property = node.form === 'method' ? node.file.language.propertyOf?.(node.name) : undefined
  if (property === undefined) return []
  const readers = [...view.text.linesWith(property)].filter(([{ path }]) => !view.graph.file(path))
  return readers.slice(0, MOST_PROPERTY_FILES).flatMap(([file, lines]) =>
    lines.flatMap((line) => {
      const text = view.line(file.path, line) ?? ''
      const use = columnsOf(text, property)
        .map((column) => occurrenceAt(view, file, line, column, property))
        .find(({ setting, isDotted }) => isDotted && (setting === 'code' || setting === 'template'))
      return use && !text.includes(node.name) ? { file, line, setting: use.setting, isOddlyWritten: true } : []
    }),
  )
}

/** Markup writes a component's `rowSize` as `row-size`. */
function usesAsAttribute(view: WorkspaceView, { form, name, file: own }: GraphNode): Mention[] {
  if (form !== 'property' || !/^[a-z]+(?:[A-Z][a-z]+)+$/.test(name)) return []
  const written = name.replace(/[A-Z]/g, '-$&').toLowerCase()
  const attribute = new RegExp(`(?<![\\w-])${written}(?![\\w-]|:)`)
  const tag = folded(stemOf(own.path))
  const pages = [...view.text.linesWith(name)].filter(([{ path }]) => isMarkup(path))
  return pages.slice(0, MOST_PROPERTY_FILES).flatMap(([file, lines]) =>
    lines.flatMap((line): Mention[] => {
      const element = view.lines(file.path)?.slice(Math.max(0, line - 1 - TAG_LINES), line) ?? []
      const isUse = attribute.test(element.at(-1) ?? '') && folded(element.join()).includes(`<${tag}`)
      return isUse && !element.at(-1)!.includes(name) ? [{ file, line, setting: 'template', isOddlyWritten: true }] : []
    }),
  )
}

const filesByName = perRevision(({ graph }) => Map.groupBy(graph.files(), ({ node }) => node.name))

/** A file goes by its name, and by its folder's too where others share that. */
function searchedName(view: WorkspaceView, { kind, name, file }: GraphNode): string | undefined {
  if (kind === 'File')
    return filesByName(view).get(name)?.length === 1 ? name : file.path.split('/').slice(-2).join('/')
  return kind === 'Symbol' && name !== 'default' && !name.startsWith('[') ? name : undefined
}

function affinityTo({ graph }: WorkspaceView, node: GraphNode): (file: GraphFile) => number {
  const owner = node.qualifiedName.split('.').at(-2)
  const knowing = new Set([node.file, ...(owner === undefined ? [] : graph.filesUsing(owner))])
  const family = familyOf(node.file.language)
  return (file) => {
    const isKin = familyOf(file.language) === family
    const kind = isKin ? 2 : file.language.isProse ? -6 : 0
    return (knowing.has(file) ? 4 : 0) + kind - remoteness(file) + Math.min(closeness(file, node), 15) / 10
  }
}

export function isWritten({ setting }: Pick<Mention, 'setting'>): boolean {
  return setting === 'prose' || setting === 'comment'
}

/** The part of the line around the name. */
export function quoteOf(view: WorkspaceView, { file, line }: Mention, name: string): string {
  const text = view.line(file.path, line)?.trim() ?? ''
  if (text.length <= QUOTED_LENGTH) return text
  const start = Math.max(0, Math.min((columnsOf(text, name)[0] ?? 0) - 40, text.length - QUOTED_LENGTH))
  const end = start + QUOTED_LENGTH
  return `${start > 0 ? '…' : ''}${text.slice(start, end).toWellFormed()}${end < text.length ? '…' : ''}`
}

/** For a packet. The tests and docs lenses keep to their own kind of text. */
export function mentionsFor(view: WorkspaceView, node: GraphNode, lens: Lens): { mentions?: Mentions } {
  const { name, mentions: all, unchecked } = likelyMentions(view, node)
  const mentions = all.filter((each) => lens === 'code' || (lens === 'tests' ? each.file.isTest : isWritten(each)))
  if (mentions.length + unchecked === 0) return {}
  const lines = oneFromEachFirst(mentions)
    .slice(0, MOST_LINES)
    .map((each): MentionLine => ({
      path: each.file.path,
      line: each.line,
      setting: each.setting,
      text: quoteOf(view, each, name),
    }))
  const fileCount = new Set(mentions.map(({ file }) => file)).size
  return { mentions: { name, total: mentions.length, fileCount, unchecked, lines } }
}

/** Another file is news, and another line of the same one is not. Comments and prose stay last. */
function oneFromEachFirst(mentions: readonly Mention[]): readonly Mention[] {
  if (mentions.length <= FEW) return mentions
  const seen = new Map<GraphFile, number>()
  return bestFirst(mentions, (each) => {
    const round = seen.get(each.file) ?? 0
    seen.set(each.file, round + 1)
    return -Math.min(round, 3) * 2 - (isWritten(each) ? 5 : 0)
  })
}

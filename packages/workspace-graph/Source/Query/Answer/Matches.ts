import type { Excerpt, Focus, Neighbor, NeighborGroup, Orientation, SourceLine } from '../../Interface/Answers.ts'
import type { GraphFile, GraphNode } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { counted } from '../../Base/Wording.ts'
import { mostPaths } from '../Paths.ts'
import { isCompanion } from '../Search/Matches.ts'
import { purposeOf } from '../Search/Parts.ts'
import type { Hit } from '../Search/Search.ts'
import type { Ranked } from '../Subject/Exact.ts'
import { focusOn } from '../Subject/Excerpt.ts'

const mostHolders = 14
const mostLines = 8
/** How many of each sort of match a packet names beside its focus. A companion is the test file called after the focus's. */
const quota = { code: 4, sameFile: 3, text: 2, test: 1, companion: 1, message: 3 }
/** A second match in one file must be this likely. */
const worthNaming = 0.02
/** What a further call costs an agent, as lines of source. */
const linesPerCall = 125
const leastOfFocus = 10
const leastOfNamedFocus = 40
/** Fewer lines of a longer body spare no call. */
const shortestExcerpt = 8
/** A whole definition is worth this many times its room. */
const wholeAllowance = 1.5

/** Source is worth its tokens as far as it is likely to spare a call. */
function roomFor({ likelihood }: Hit, least: number): number {
  return least + linesPerCall * likelihood
}

function worthReading(source: SourceLine[], hit: Hit, least: number): SourceLine[] {
  const room = roomFor(hit, least)
  return source.length <= room * wholeAllowance ? source : source.slice(0, room < shortestExcerpt ? 0 : room)
}

/** As much of the first match as it is likely. */
export function trimmed(focus: Focus, { hits: [best], isExact }: Ranked): Focus {
  const source = worthReading(focus.source, best!, isExact || best!.isNamed ? leastOfNamedFocus : leastOfFocus)
  return source.length < focus.source.length ? { ...focus, source, extent: 'part' } : focus
}

/** The matches after the first, in rank order, with their lines and source. */
export function matchesOf(view: WorkspaceView, ranked: Ranked): Pick<Orientation, 'groups' | 'excerpts'> {
  const [best, ...others] = ranked.hits
  const listed = ranked.isExact ? others.slice(0, mostHolders) : chosen(best!, others)
  if (listed.length === 0) return { groups: [], excerpts: [] }
  const counting = ranked.isExact ? others : listed
  const paths = [...new Set(counting.map(({ node }) => node.file.path))]
  const group: NeighborGroup = {
    relation: 'matches',
    isListing: true,
    total: counting.length,
    neighbors: listed.map(neighborOf),
    fileCount: paths.length,
    paths: paths.slice(0, mostPaths),
  }
  // Many matches are too unlikely to earn one line, and their files need not be read.
  const readable = listed.filter((hit) => ranked.isExact || hit.hasMessage || roomFor(hit, 0) * wholeAllowance >= 1)
  const excerpts = readable.flatMap((hit) => {
    const shown = focusOn(view, hit.node, { matched: hit.lines })
    const read = ranked.isExact ? [] : worthReading(shown.source, hit, 0)
    const quoted = hit.lines.slice(0, ranked.isExact ? Infinity : Number(hit.hasMessage))
    const kept = read.length > 0 ? read : shown.source.filter(({ line }) => quoted.includes(line))
    return kept.length > 0 ? excerptOf(hit.node, shown, kept) : []
  })
  // Versions and translations of one page repeat its lines.
  const alike = Map.groupBy(excerpts, ({ source }) => source.map(({ text }) => text).join('\n'))
  return { groups: [group], excerpts: Array.from(alike.values(), ([first]) => first!) }
}

export function excerptOf(node: GraphNode, { source, extent }: Focus, kept: SourceLine[] = source): Excerpt {
  const { file, startLine, endLine, kind, qualifiedName } = node
  const isPart = extent !== 'whole' || kept.length < source.length
  return { path: file.path, startLine, endLine, label: kind === 'File' ? '' : qualifiedName, source: kept, isPart }
}

function sortOf(file: GraphFile): 'code' | 'test' | 'text' {
  const purpose = purposeOf(file)
  return purpose === 'product' || purpose === 'aside' ? 'code' : purpose === 'test' ? 'test' : 'text'
}

function isTranslation(file: GraphFile): boolean {
  return purposeOf(file) === 'data' && /(^|\/)(locales?|langs?|i18n|l10n|translations?)\//i.test(file.path)
}

function chosen(best: Hit, others: readonly Hit[]): Hit[] {
  const own = sortOf(best.node.file)
  const left = { ...quota, code: quota.code + Number(own !== 'code') }
  // The tests and docs lenses are for more of what the focus is.
  if (own !== 'code') left[own] += quota.code / 2
  const named = new Set<GraphFile>([best.node.file])
  let translation = isTranslation(best.node.file) ? best : undefined
  return others.filter((hit) => {
    const { node, likelihood, hasMessage } = hit
    const { file, kind } = node
    // The lines outside a file's definitions mostly import what those use.
    if (kind === 'File' && named.has(file) && !hasMessage) return false
    // One table of translations stands for the others, unless only another has the message.
    if (isTranslation(file) && translation && (translation.hasMessage || !hasMessage)) return false
    const isTest = sortOf(file) === 'test'
    const sort = named.has(file) ? 'sameFile' : isCompanion(file, best.node.file) ? 'companion' : sortOf(file)
    const isDue = left[sort] > 0 && (sort === 'sameFile' ? likelihood >= worthNaming : left.code > 0 || isTest)
    if (!isDue && !(hasMessage && left.message > 0)) return false
    left[isDue ? sort : 'message']--
    // No other test is worth naming after it.
    if (sort === 'companion') left.test = 0
    if (isTranslation(file)) translation = hit
    named.add(file)
    return true
  })
}

function neighborOf({ node, lines }: Hit): Neighbor {
  return {
    id: node.id,
    path: node.file.path,
    lines: lines.slice(0, mostLines).toSorted((one, other) => one - other),
    note: lines.length > mostLines ? counted(lines.length - mostLines, 'more line') : '',
    text: '',
  }
}

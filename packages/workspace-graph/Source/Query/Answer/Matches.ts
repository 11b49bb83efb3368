import type { Excerpt, Focus, Neighbor, NeighborGroup, Orientation, SourceLine } from '../../Interface/Answers.ts'
import type { GraphFile } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { counted } from '../../Base/Wording.ts'
import { mostPaths } from '../Paths.ts'
import { purposeOf } from '../Search/Parts.ts'
import type { Hit } from '../Search/Search.ts'
import type { Ranked } from '../Subject/Exact.ts'
import { focusOn } from '../Subject/Excerpt.ts'

const mostHolders = 14
const mostLines = 8
/** How many of each sort of match a packet names beside its focus. */
const quota = { code: 4, sameFile: 3, text: 2, test: 1, message: 3 }
/** A second match in one file must be this likely. */
const worthNaming = 0.02
const worthQuoting = 0.035
/** What a further call costs an agent, as lines of source. */
const linesPerCall = 110
const leastOfFocus = 20
const leastOfOther = 3

/** Source is worth its tokens as far as it is likely to spare a call. It is all or little, since half a function spares none. */
function worthReading(source: SourceLine[], { likelihood }: Hit, least: number): SourceLine[] {
  const room = least + (linesPerCall * likelihood) / (1 - likelihood)
  return source.length <= room * 1.5 ? source : source.slice(0, room < leastOfFocus ? least : room)
}

/** As much of the first match as it is likely. */
export function trimmed(focus: Focus, { hits: [best], isExact }: Ranked): Focus {
  const source = worthReading(focus.source, best!, isExact ? leastOfFocus * 2 : leastOfFocus)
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
  const shown = listed.filter((hit, at) => ranked.isExact || at < 1 || hit.hasMessage || hit.likelihood >= worthQuoting)
  const excerpts = shown.map((hit): Excerpt => {
    const { file, startLine, endLine, kind, qualifiedName } = hit.node
    const { source, extent } = focusOn(view, hit.node, { matched: hit.lines })
    const kept = ranked.isExact
      ? source.filter(({ line }) => hit.lines.includes(line))
      : worthReading(source, hit, leastOfOther)
    return {
      path: file.path,
      startLine,
      endLine,
      label: kind === 'File' ? '' : qualifiedName,
      source: kept,
      isPart: extent !== 'whole' || kept.length < source.length,
    }
  })
  // Versions and translations of one page repeat its lines.
  const alike = Map.groupBy(excerpts, ({ source }) => source.map(({ text }) => text).join('\n'))
  return { groups: [group], excerpts: Array.from(alike.values(), ([first]) => first!) }
}

function sortOf(file: GraphFile): 'code' | 'test' | 'text' {
  const purpose = purposeOf(file)
  return purpose === 'product' || purpose === 'aside' ? 'code' : purpose === 'test' ? 'test' : 'text'
}

function chosen(best: Hit, others: readonly Hit[]): Hit[] {
  const own = sortOf(best.node.file)
  const left = { ...quota, code: quota.code + Number(own !== 'code') }
  // The tests and docs lenses are for more of what the focus is.
  if (own !== 'code') left[own] += quota.code / 2
  const named = new Set<GraphFile>([best.node.file])
  return others.filter(({ node: { file, kind }, likelihood, hasMessage }) => {
    // The lines outside a file's definitions mostly import what those use.
    if (kind === 'File' && named.has(file) && !hasMessage) return false
    const sort = named.has(file) ? 'sameFile' : sortOf(file)
    const isDue = left[sort] > 0 && (sort === 'sameFile' ? likelihood >= worthNaming : left.code > 0 || sort === 'test')
    if (!isDue && !(hasMessage && left.message > 0)) return false
    left[isDue ? sort : 'message']--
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

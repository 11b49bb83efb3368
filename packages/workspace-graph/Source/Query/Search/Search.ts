import type { NodeKind } from '../../Facts/Facts.ts'
import type { GraphNode } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { bestFirst, isTestCode } from '../Nodes.ts'
import { isCompanion, isHeld, shareOf, titleWords, type WeighedTerm } from './Matches.ts'
import { isHistory, purposeOf, type Purpose } from './Parts.ts'
import { readingOf } from './Reading.ts'
import { evidenceIn, type Evidence } from './Signals.ts'
import { taskOf, type Task } from './Task.ts'
import { weights, type Signal } from './Weights.ts'

export interface Hit {
  node: GraphNode
  /** The lines that made it match, best first. */
  lines: number[]
  /** From 0 to 1. */
  likelihood: number
  /** It holds a message that the query quotes. */
  hasMessage?: boolean
  /** The query has its name, written as code. */
  isNamed?: boolean
}

export interface Ranking {
  hits: (Hit & { isComplete: boolean })[]
  /** Words of the query's title that no file has. */
  absent: string[]
  /** Those that other files have, and the best hit lacks. */
  lacking: string[]
  /** The best hit lacks most of what the query says, and no name, path or message leads to it. */
  isWeak: boolean
}

interface Rated {
  evidence: Evidence
  node: GraphNode
  odds: number
  likelihood: number
}

/** What a lens adds to the score of what it is for. */
const lensWeight = 6
const mostLines = 5
/** Against a line of code, which is what has to change. */
const worthOfDocLine = 0.4
const leastCoverage = 0.34
const comparable = 0.6
const likelihoodOfOrigin = 0.5
/** Hits this many times less likely than the best are noise. */
const longestOdds = 10_000

/** The nodes of these kinds that a query in words is about, best first. Tests or sections lead if they are the first kind. */
export function search(view: WorkspaceView, query: string, kinds: readonly NodeKind[]): Ranking {
  const wanted: Purpose = kinds[0] === 'Test' ? 'test' : kinds[0] === 'DocSection' ? 'doc' : 'product'
  const task = taskOf(query)
  const reading = readingOf(view, task, wanted)
  const words = titleWords(reading.terms)
  const scored = evidenceIn(view, reading)
    .map((evidence) => ({
      evidence,
      node: nodeOf(evidence, kinds),
      odds: Math.exp(scoreOf(evidence, wanted)),
    }))
    .filter(({ node }) => kinds.includes(node.kind))
  const total = scored.reduce((sum, { odds }) => sum + odds, 0)
  const rated = [...Map.groupBy(scored, ({ node }) => node.file).values()].flatMap((own) => {
    const [best, ...others] = bestFirst(own, ({ odds }) => odds).map((each): Rated => ({
      ...each,
      likelihood: each.odds / total,
    }))
    // A file is named as early as all of its parts together deserve.
    const odds = own.reduce((sum, each) => sum + each.odds, 0)
    return [{ ...best!, odds }, ...others.filter(({ node }) => node !== best!.node)]
  })
  const byOdds = bestFirst(rated, ({ odds }) => odds)
  const leader = leaderOf(byOdds, task, words, wanted)
  const ranked = leader
    ? [{ ...leader, odds: byOdds[0]!.odds }, ...byOdds.filter(({ node }) => node !== leader.node)]
    : byOdds
  const hits = ranked
    .filter(({ odds, node }) => odds * longestOdds > ranked[0]!.odds || isCompanion(node.file, ranked[0]!.node.file))
    .map(({ evidence, node, likelihood }) => ({
      node,
      lines: linesOf(evidence),
      likelihood,
      hasMessage: (evidence.signals.message ?? 0) > 0.5,
      isNamed: evidence.leads.some(({ signal }) => signal.startsWith('named')),
      isComplete: words.every((word) => isHeld(word, evidence.part)),
    }))
  return {
    hits,
    absent: words.filter(({ places }) => places.size === 0).map(({ word }) => word),
    lacking: words
      .filter((word) => word.places.size > 0 && ranked[0] && !isHeld(word, ranked[0].evidence.part))
      .map(({ word }) => word),
    isWeak: !ranked[0] || isWeak(ranked[0].evidence, words),
  }
}

/** What goes first by rule, whatever the odds. */
function leaderOf(
  byOdds: readonly Rated[],
  task: Task,
  words: readonly WeighedTerm[],
  wanted: Purpose,
): Rated | undefined {
  const own = byOdds.filter(({ node }) => purposeOf(node.file) === wanted && (wanted === 'test' || !isTestCode(node)))
  // Whoever pastes a trace or a message starts where it came from, though its words may suit other code better.
  const printsIt = ({ evidence }: Rated): boolean =>
    evidence.signals.message === 1 && (task.isShort || isEcho(byOdds[0]!.evidence, evidence, words))
  const origin =
    own.find(({ evidence }) => evidence.signals.innermost) ??
    own.find(printsIt) ??
    (wanted === 'product' ? byOdds.find((each) => printsIt(each) && mayPrint(each.node)) : undefined)
  const [best] = byOdds
  if (origin) return { ...origin, likelihood: Math.max(origin.likelihood, likelihoodOfOrigin) }
  if (!best || best === own[0] || best.evidence.signals.pathInFile) return undefined
  // Tests and docs put in words what the code does, so they often have more of a task's words than the code has.
  const isRetelling = purposeOf(best.node.file) === 'doc' || isTestCode(best.node)
  const heldBy = ({ evidence }: Rated): number => shareOf(words, (word) => isHeld(word, evidence.part))
  const needed = isTestCode(best.node) && own[0]?.evidence.signals.tested ? comparable / 2 : comparable
  return isRetelling && own[0] && heldBy(own[0]) >= heldBy(best) * needed ? own[0] : undefined
}

/** In a long task a message may be a mere symptom. It leads only over a match that has little but the message's words. */
function isEcho(best: Evidence, origin: Evidence, words: readonly WeighedTerm[]): boolean {
  return isWeak(best, words) && shareOf([...best.part.terms], (term) => origin.part.terms.has(term)) > 0.5
}

/** A script, a page's template or a table of translations may print a message. Tests and prose only repeat it. */
function mayPrint(node: GraphNode): boolean {
  const { file } = node
  const isRepeating = isTestCode(node) || isHistory(file) || /(^|[/._])(test|spec|fixture|snap)/i.test(file.path)
  return !isRepeating && purposeOf(file) !== 'doc' && purposeOf(file) !== 'test'
}

/** Where only files are asked for, a file stands for its parts. */
function nodeOf({ part: { node } }: Evidence, kinds: readonly NodeKind[]): GraphNode {
  return kinds.length === 1 && kinds[0] === 'File' ? node.file.node : node
}

function scoreOf({ part: { node }, signals }: Evidence, wanted: Purpose): number {
  const isWanted = wanted !== 'product' && (wanted === 'test' ? isTestCode(node) : purposeOf(node.file) === wanted)
  let score = isWanted ? lensWeight : 0
  for (const signal in signals) score += weights[signal as Signal] * signals[signal as Signal]!
  return score
}

function linesOf({ part, leads }: Evidence): number[] {
  const pointed = bestFirst(leads, ({ strength }) => strength).flatMap(({ line }) => line ?? [])
  const { docBlock } = part.node
  const worthOf = (line: number): number =>
    part.lines.get(line)! * (docBlock && docBlock.startLine <= line && line <= docBlock.endLine ? worthOfDocLine : 1)
  const lines = bestFirst(part.lines.keys(), worthOf)
  const telling = lines.filter((line) => worthOf(line) * 2 >= worthOf(lines[0]!))
  return [...new Set([...pointed, ...telling])].slice(0, mostLines)
}

function isWeak(best: Evidence, words: readonly WeighedTerm[]): boolean {
  if (best.leads.some(({ signal }) => signal !== 'tested' && signal !== 'named')) return false
  return shareOf(words, (word) => isHeld(word, best.part)) < leastCoverage
}

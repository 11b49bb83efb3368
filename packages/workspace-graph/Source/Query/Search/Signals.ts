import { Flag, type Form } from '../../Facts/Facts.ts'
import type { GraphFile, GraphNode } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { bestFirst, isLocal, isTestCode } from '../Nodes.ts'
import { perFile } from '../Revision.ts'
import type { Lead } from './Leads.ts'
import {
  companionKey,
  emptyPart,
  isHeld,
  keysIn,
  nameOf,
  noMatch,
  overlap,
  shareOf,
  titleWords,
  worthOf,
  type PartMatch,
  type WeighedTerm,
} from './Matches.ts'
import { ownerAt, purposeOf } from './Parts.ts'
import type { Reading } from './Reading.ts'
import type { Signal, Signals } from './Weights.ts'

/** All that speaks for one definition, test, section or file. */
export interface Evidence {
  part: PartMatch
  signals: Signals
  leads: readonly Lead[]
}

/** Scores are taken relative to the query's best, so that one set of weights fits any length of query. */
interface Scale {
  file: number
  fileTitle: number
  part: number
  partTitle: number
  worth(amount: number): number
}

const mostParts = 12
const mostCompanions = 6
const mostHoldersOfRare = 4
const signalOfForm: Partial<Record<Form, Signal>> = {
  function: 'body',
  method: 'body',
  statement: 'body',
  constructor: 'body' as const,
  interface: 'type',
  type: 'type',
  property: 'field',
  class: 'container',
  variable: 'variable',
}

export function evidenceIn(view: WorkspaceView, reading: Reading): Evidence[] {
  const scale = scaleOf(reading)
  const companions = companionsOf(reading)
  const leadsByFile = Map.groupBy(reading.leads, ({ node }) => node.file)
  return [...reading.parts].flatMap(([file, parts]) => {
    const leads = leadsByFile.get(file) ?? []
    const shared = {
      ...fileSignals(view, file, reading, scale),
      ...strongest(leads, ({ signal }) => `${signal}InFile`),
      companion: companions.get(keysIn(nameOf(file)).join()) ?? 0,
    }
    const ledTo = Map.groupBy(leads, ({ node }) => (isLocal(node) ? ownerAt(file, node.startLine) : node))
    const nodes = new Set([...parts.slice(0, mostParts).map(({ node }) => node), ...ledTo.keys()])
    return (nodes.size === 0 ? [file.node] : [...nodes]).map((node): Evidence => {
      const part = parts.find((each) => each.node === node) ?? emptyPart(node, reading.terms)
      const own = ledTo.get(node) ?? []
      const signals = { ...shared, ...partSignals(part, reading, scale), ...strongest(own, ({ signal }) => signal) }
      return { part, signals, leads: own }
    })
  })
}

function scaleOf({ terms, files, parts }: Reading): Scale {
  const topOf = (scoreOf: (file: GraphFile) => number): number =>
    Math.max(1e-9, ...Array.from(parts.keys(), (file) => scoreOf(file) / (purposeOf(file) === 'product' ? 1 : 1.5)))
  const topPart = (field: 'text' | 'title'): number =>
    topOf((file) => parts.get(file)!.reduce((most, part) => Math.max(most, part[field]), 0))
  const unit = Math.max(1e-9, ...Array.from(terms.values(), ({ places, worth }) => (places.size > 0 ? worth : 0)))
  return {
    file: topOf((file) => files.get(file)?.text ?? 0),
    fileTitle: topOf((file) => files.get(file)?.title ?? 0),
    part: topPart('text'),
    partTitle: topPart('title'),
    worth: (amount) => Math.log2(1 + amount / unit),
  }
}

/** The test files that match best, under the name of the file that each is called after. */
function companionsOf({ files, parts }: Reading): Map<string, number> {
  const textOf = (file: GraphFile): number => files.get(file)?.text ?? 0
  const tests = bestFirst(parts.keys(), textOf).filter((file) => purposeOf(file) === 'test' && textOf(file) > 0)
  return new Map(
    tests
      .slice(0, mostCompanions)
      .toReversed()
      .map((file) => [companionKey(file), (textOf(file) / textOf(tests[0]!)) ** 3]),
  )
}

function strongest(leads: readonly Lead[], nameFor: (lead: Lead) => Signal): Signals {
  const signals: Signals = {}
  for (const lead of leads) signals[nameFor(lead)] = Math.max(signals[nameFor(lead)] ?? 0, lead.strength)
  return signals
}

function fileSignals(view: WorkspaceView, file: GraphFile, { files, terms }: Reading, scale: Scale): Signals {
  const match = files.get(file) ?? noMatch
  const words = [...terms.values()].filter(({ isCompound }) => !isCompound)
  const size = Math.log10(100 + Math.min(view.text.sizeOf(file), 30_000)) - 3
  return {
    [purposeOf(file)]: 1,
    declarations: Number(file.language.declarationFiles?.test(file.path) ?? false),
    fileText: match.text / scale.file,
    fileTitle: match.title / scale.fileTitle,
    fileCoverage: shareOf(words, ({ places }) => places.has(file)),
    fileName: scale.worth(match.name.worth),
    fileNameWhole: match.name.share ** 2,
    folders: scale.worth(match.folders),
    pathAlike: scale.worth(worthOf(alikeIn(file, words))),
    fileDoc: scale.worth(overlap(keysIn(file.node.doc), terms).worth),
    defines: scale.worth(definedWorth(definedKeys(view, file), terms)),
    imports: Math.log10(1 + file.facts.modules.length),
    fileSize: size,
    sizeIfVague: size / Math.sqrt(words.length || 1),
  }
}

/** The words that a path has in a shorter or a longer form: `configuration` in `config/`, `proxy` in `reverseproxy/`. */
function alikeIn({ path }: GraphFile, words: readonly WeighedTerm[]): WeighedTerm[] {
  const keys = keysIn(path.replace(/\.\w+$/, ''))
  return words.filter(
    ({ key, word }) =>
      !keys.includes(key) &&
      keys.some((own) => (own.length > 2 && word.startsWith(own)) || (key.length > 3 && own.includes(key))),
  )
}

/** How many of the names that a file defines have each key. */
const definedKeys = perFile((_view, file) => {
  const counts = new Map<string, number>()
  const names = file.nodes.filter((node) => node.kind === 'Symbol' && !isLocal(node))
  for (const { name } of names) for (const key of keysIn(name)) counts.set(key, (counts.get(key) ?? 0) + 1)
  return counts
})

/** A second name with a term counts for less. */
function definedWorth(counts: ReadonlyMap<string, number>, terms: Reading['terms']): number {
  return terms.values().reduce((sum, { key, worth }) => sum + worth * (1 - 1 / (1 + (counts.get(key) ?? 0))), 0)
}

function partSignals(part: PartMatch, { terms }: Reading, scale: Scale): Signals {
  const { node, name } = part
  const held = [...part.terms]
  const words = titleWords(terms)
  return {
    text: part.text / scale.part,
    title: part.title / scale.partTitle,
    coverage: shareOf(words, (term) => isHeld(term, part)) ** 2,
    words: words.filter((term) => isHeld(term, part)).length / (words.length || 1),
    rare: scale.worth(worthOf(held.filter(({ places }) => places.size <= mostHoldersOfRare))),
    compounds: scale.worth(worthOf(held.filter(({ isCompound }) => isCompound))),
    pairs: scale.worth(part.pairs),
    line: scale.worth(part.lines.values().reduce((most, worth) => Math.max(most, worth), 0)),
    stretch: scale.worth(part.lines.keys().reduce((most, line) => Math.max(most, worthAround(part, line)), 0)),
    lines: Math.log10(1 + part.lines.size),
    name: scale.worth(name.worth),
    nameWhole: name.share ** 2,
    owner: scale.worth(overlap(keysIn(ownerName(node)), terms).worth),
    size: Math.log10(10 + Math.min(part.size, 2000)) - 2,
    documentation: documentedShare(node),
    ...(Object.hasOwn(signalOfForm, node.form) && { [signalOfForm[node.form]!]: 1 }),
    topLevel: Number(node.kind === 'File' && node.children.length > 0),
    inlineTest: Number(purposeOf(node.file) !== 'test' && isTestCode(node)),
    testHelper: Number(purposeOf(node.file) === 'test' && node.kind !== 'Test'),
    exported: Number((node.flags & Flag.Exported) > 0),
  }
}

/** Of the terms on a line, and on the two lines to each side. */
function worthAround({ lines }: PartMatch, line: number): number {
  let worth = 0
  for (let at = line - 2; at <= line + 2; at++) worth += lines.get(at) ?? 0
  return worth
}

/** What is mostly a doc comment has many of a task's words, and little to change. */
function documentedShare({ kind, docBlock, startLine, endLine }: GraphNode): number {
  if (!docBlock || kind === 'File') return 0
  const all = Math.max(endLine, docBlock.endLine) - Math.min(startLine, docBlock.startLine) + 1
  return (docBlock.endLine - docBlock.startLine + 1) / all
}

function ownerName({ kind, qualifiedName, name }: GraphNode): string {
  return kind === 'Symbol' ? qualifiedName.slice(0, -name.length) : ''
}

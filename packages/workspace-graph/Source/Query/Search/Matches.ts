import { keysOf, tokenPattern } from '../../Facts/Words.ts'
import { lineAt } from '../../Facts/WordStream.ts'
import type { GraphFile, GraphNode } from '../../Interface/CodeGraph.ts'
import type { Places } from '../../Interface/TextIndex.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { folderOf, stemOf } from '../Paths.ts'
import { perRevision } from '../Revision.ts'
import { ownersOf, purposeOf } from './Parts.ts'
import type { Task, Term } from './Task.ts'

export interface WeighedTerm extends Term {
  places: Places
  rarity: number
  /** Its weight in the query times its rarity. */
  worth: number
}

/** What the terms in a name are worth, and what share of the name they make. */
export interface Overlap {
  worth: number
  share: number
}

export interface FileMatch {
  /** BM25 of the file's text, over all terms and over the title's. */
  text: number
  title: number
  /** The worth of the terms that it holds, however long it is. */
  held: number
  name: Overlap
  folders: number
}

export interface PartMatch {
  node: GraphNode
  text: number
  title: number
  name: Overlap
  /** The worth of the query's pairs of words that stand side by side here. */
  pairs: number
  /** In words. */
  size: number
  /** The worth of the terms on each line. */
  lines: Map<number, number>
  terms: Set<WeighedTerm>
}

type Terms = ReadonlyMap<string, WeighedTerm>

export const noMatch: FileMatch = { text: 0, title: 0, held: 0, name: { worth: 0, share: 0 }, folders: 0 }
const usualPartSize = 120
/** Two words this many places apart still stand side by side. */
const widestGap = 3

const keysByText = new Map<string, readonly string[]>()

/** The keys of a name or a path. */
export function keysIn(text: string): readonly string[] {
  if (!keysByText.has(text)) {
    if (keysByText.size > 100_000) keysByText.clear()
    const all = (text.match(tokenPattern) ?? []).map(keysOf).flatMap(({ wholes, parts }) => [...wholes, ...parts])
    keysByText.set(text, [...new Set(all)])
  }
  return keysByText.get(text)!
}

/** `router/index.ts` goes by the name of its folder. */
export function nameOf({ path }: GraphFile): string {
  const stem = stemOf(path)
  return /^(index|mod|lib|main|__init__)$/i.test(stem)
    ? (path.split('/').findLast((part, at, all) => at < all.length - 1 && part !== 'src') ?? stem)
    : stem
}

/** A file and the test file that is called after it have the same. */
export function companionKey(file: GraphFile): string {
  return keysIn(nameOf(file).replace(/^test_|[._-]?(tests?|spec)$/i, '') || nameOf(file)).join()
}

export function isCompanion(test: GraphFile, file: GraphFile): boolean {
  return purposeOf(test) === 'test' && purposeOf(file) === 'product' && companionKey(test) === companionKey(file)
}

const corpusOf = perRevision(({ graph, text }) => {
  const files = [...graph.files(), ...text.plainFiles]
  const product = files.filter((file) => purposeOf(file) === 'product')
  const usual = product.length > 0 ? product : files
  return {
    files,
    productCount: product.length,
    usualSize: usual.reduce((sum, file) => sum + text.sizeOf(file), 1) / usual.length,
  }
})

export function weighed(view: WorkspaceView, { terms }: Task): WeighedTerm[] {
  const { files, productCount } = corpusOf(view)
  const rarityOf = (holders: number, all: number): number => Math.log(1 + (all - holders + 0.5) / (holders + 0.5))
  return view.text.placesOf(terms.map(({ key }) => key)).map((places, at) => {
    let inProduct = 0
    for (const file of places.keys()) if (purposeOf(file) === 'product') inProduct++
    // Tests and docs repeat a product's words, so that counting them alone would make every word common.
    const rarity = 0.3 + (rarityOf(inProduct, productCount) + rarityOf(places.size, files.length)) / 2
    return { ...terms[at]!, places, rarity, worth: terms[at]!.weight * rarity }
  })
}

export function worthOf(terms: readonly WeighedTerm[]): number {
  return terms.reduce((sum, { worth }) => sum + worth, 0)
}

/** Of the terms' worth. */
export function shareOf(terms: readonly WeighedTerm[], isHeld: (term: WeighedTerm) => boolean): number {
  return worthOf(terms.filter(isHeld)) / (worthOf(terms) || 1)
}

/** In its text, its name or its path. */
export function isHeld(term: WeighedTerm, { terms, node }: PartMatch): boolean {
  return terms.has(term) || keysIn(node.file.path).includes(term.key) || keysIn(node.qualifiedName).includes(term.key)
}

export function titleWords(terms: Terms): WeighedTerm[] {
  return [...terms.values()].filter(({ isCompound, isInTitle }) => isInTitle && !isCompound)
}

function saturated(count: number, relativeSize: number, k: number, b: number): number {
  return count / (count + k * (1 - b + b * relativeSize))
}

export function overlap(keys: readonly string[], terms: Terms): Overlap {
  let [worth, count] = [0, 0]
  for (const key of keys) {
    const term = terms.get(key)
    if (!term) continue
    worth += term.worth
    count++
  }
  return { worth, share: count && count / keys.length }
}

/** Every file that holds a term, in its text or its path. */
export function fileMatches(view: WorkspaceView, terms: Terms): Map<GraphFile, FileMatch> {
  const { files, usualSize } = corpusOf(view)
  const matches = new Map<GraphFile, FileMatch>()
  const matchOf = (file: GraphFile): FileMatch => {
    if (!matches.has(file)) matches.set(file, { ...noMatch })
    return matches.get(file)!
  }
  for (const { places, worth, isInTitle } of terms.values()) {
    for (const [file, { length }] of places) {
      const score = worth * saturated(length, view.text.sizeOf(file) / usualSize, 2, 0.7)
      const match = matchOf(file)
      match.text += score
      match.held += worth
      if (isInTitle) match.title += score
    }
  }
  for (const file of files) {
    const name = overlap(keysIn(nameOf(file)), terms)
    if (name.worth === 0 && !matches.has(file)) continue
    Object.assign(matchOf(file), { name, folders: overlap(keysIn(folderOf(file.path)), terms).worth })
  }
  return matches
}

/** A statement such as `router.post('/login', …)` goes by its string. */
function partName({ kind, name, signature }: GraphNode): string {
  return kind === 'File' ? '' : kind === 'Block' ? (/["'`](.*?)["'`]/.exec(signature)?.[1] ?? '') : name
}

export function emptyPart(node: GraphNode, terms: Terms): PartMatch {
  const name = overlap(keysIn(partName(node)), terms)
  return { node, text: 0, title: 0, name, pairs: 0, size: 0, lines: new Map(), terms: new Set() }
}

/** The same for the definitions, tests and sections of one file. */
export function partMatches(file: GraphFile, lineEnds: Uint32Array, byKey: Terms, { pairs }: Task): PartMatch[] {
  const terms = [...byKey.values()]
  const owners = ownersOf(file)
  const matches = new Map<GraphNode, PartMatch>()
  const matchAt = (line: number): PartMatch => {
    const node = owners[line] ?? file.node
    if (!matches.has(node)) matches.set(node, emptyPart(node, byKey))
    return matches.get(node)!
  }
  const counts = terms.map((term) => {
    const own = new Map<PartMatch, number>()
    let lastLine = 0
    for (const position of term.places.get(file) ?? []) {
      if (lastLine > 0 && position < lineEnds[lastLine - 1]!) continue
      const match = matchAt((lastLine = lineAt(lineEnds, position)))
      own.set(match, (own.get(match) ?? 0) + 1)
      match.lines.set(lastLine, (match.lines.get(lastLine) ?? 0) + term.worth)
    }
    return own
  })
  for (let line = 1; line <= lineEnds.length; line++) {
    const match = matches.get(owners[line]!)
    if (match) match.size += lineEnds[line - 1]! - (lineEnds[line - 2] ?? 0)
  }
  for (const [at, term] of terms.entries()) {
    for (const [match, count] of counts[at]!) {
      const score = term.worth * saturated(count, match.size / usualPartSize, 1, 0.5)
      match.text += score
      if (term.isInTitle) match.title += score
      match.terms.add(term)
    }
  }
  for (const [one, other] of pairs) {
    const sideBySide = adjacent(terms[one]!.places.get(file), terms[other]!.places.get(file))
    for (const match of new Set(sideBySide.map((position) => matchAt(lineAt(lineEnds, position)))))
      match.pairs += Math.min(terms[one]!.worth, terms[other]!.worth)
  }
  return [...matches.values()]
}

/** The positions of `firsts` that one of `seconds` follows closely. */
export function adjacent(firsts: readonly number[] = [], seconds: readonly number[] = []): number[] {
  const found: number[] = []
  for (let at = 0, next = 0; at < firsts.length && next < seconds.length;) {
    if (seconds[next]! <= firsts[at]!) next++
    else if (seconds[next]! - firsts[at++]! <= widestGap) found.push(firsts[at - 1]!)
  }
  return found
}

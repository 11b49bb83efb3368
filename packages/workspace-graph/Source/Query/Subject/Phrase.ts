import { someOf } from '../../Base/Wording.ts'
import type { NodeKind } from '../../Facts/Facts.ts'
import type { GraphNode } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { isLocal, isTestCode } from '../Nodes.ts'
import { placesIn } from '../Search/Frames.ts'
import { isMessage } from '../Search/Messages.ts'
import { symbolsMeant } from '../Search/Names.ts'
import { stopWords } from '../Search/Prose.ts'
import { search } from '../Search/Search.ts'
import { exactSubject, longestName, nearNodes, type Subject } from './Exact.ts'
import { keyInside, keySubject } from './Key.ts'
import { firstsFirst, writtenAsCode } from './List.ts'
import { lineSubject, titled } from './Places.ts'
import { bare, withPlainPlaces } from './Spelling.ts'

/** Words that ask for a name's packet, and say nothing else. */
const askingWords =
  /^(call(s|ed|ers?)?|use[sd]?|usages?|tests?|definition|class|function|method|find|show|get|explain|references?)$/i
const aboutKeys = /^(sets?|reads?|configured|config|env|environment|var(iable)?|setting|key|option|flag|table)$/i
/** From this likelihood on, the first match is well ahead of the others. */
export const likely = 0.3

/** Several words: a title, a place or names with a few words around them, and otherwise a task. */
export function phraseSubject(view: WorkspaceView, phrase: string, kinds: readonly NodeKind[]): Subject {
  const isShort = phrase.length <= longestName && !phrase.includes('\n')
  const pointed = isShort ? pointedAt(view, phrase, kinds) : undefined
  // `no such user` may be a message, though all that it says is a name or a title.
  const isPrinted = pointed && pointed.line === undefined && kinds[0] === 'Symbol' && isMessage(view, phrase)
  return pointed && !isPrinted ? pointed : taskSubject(view, phrase, kinds)
}

export function taskSubject(view: WorkspaceView, query: string, kinds: readonly NodeKind[]): Subject {
  const { hits, absent, lacking, isWeak } = search(view, query, kinds)
  const [best] = hits
  if (!best) {
    const near = absent.slice(0, 4).flatMap((word) => nearNodes(view, word).slice(0, 2))
    return { nodes: [], caveat: 'no file has these words', near: [...new Set(near)] }
  }
  const verdict = isWeak
    ? 'nothing matches well: the focus has few of these words'
    : `the focus is the best match by words${best.likelihood < likely ? ', and not far ahead of the others' : ''}`
  const lacks = [
    lacking.length > 0 && `it lacks: ${someOf(lacking, 5)}`,
    absent.length > 0 && `no file has: ${someOf(absent, 5)}`,
  ]
  return { nodes: [best.node], ranked: { hits, isWeak }, caveat: [verdict, ...lacks].filter(Boolean).join('; ') }
}

function pointedAt(view: WorkspaceView, phrase: string, kinds: readonly NodeKind[]): Subject | undefined {
  const tokens = withPlainPlaces(phrase)
    .split(/[\s,;]+/)
    .map((token) => token.replace(/[?!.]+$/, ''))
  // Two words can be a title by chance.
  const titles = titled(view, phrase, tokens.length > 2 ? kinds : kinds.slice(0, 1)).filter(
    ({ kind, name }) => kind === kinds[0] || /\s/.test(name),
  )
  if (titles.length > 0) return { nodes: titles }

  const place = placesIn(view, phrase).find(({ line }) => line !== undefined)
  // A frame of another version still has the right name.
  if (place?.node && !(place.node.startLine <= place.line! && place.line! <= place.node.endLine))
    return { nodes: [place.node], caveat: `${place.node.name} is not at line ${place.line} in this version` }
  if (place) return lineSubject([place.file], place.line!)
  const words = tokens.filter(
    (token) => /\p{L}/u.test(token) && !stopWords.has(token.toLowerCase()) && !askingWords.test(token),
  )
  if (words.length > 6) return undefined
  // Ranking the definitions of a name links its uses, which a sentence that merely has the name should not wait for.
  if (words.length > 2 && !words.every((word) => writtenAsCode.test(word))) return keyAskedFor(view, words)
  const subjects = words.filter((word) => writtenAsCode.test(word)).flatMap((word) => exactSubject(view, word) ?? [])
  const placed = namedWithin(view, words, subjects)
  if (placed.length > 0) return { nodes: placed }
  const named = subjects.filter(({ nodes }) => nodes.length > 0)
  if (named.length > 0 && named.length === words.length) return { nodes: firstsFirst(named) }
  const only = words.length === 1 ? symbolsMeant(view, words[0]!) : []
  const symbols = only.filter((node) => !isLocal(node) && !isTestCode(node))
  return symbols.length > 0 ? { nodes: symbols } : keyAskedFor(view, words)
}

/** `where is SMTP_HOST set?` */
function keyAskedFor(view: WorkspaceView, words: readonly string[]): Subject | undefined {
  const [word = '', ...others] = words.filter((each) => !aboutKeys.test(each))
  const key = keyInside(word) ?? bare(word)
  return others.length === 0 && /^[\w.-]+$/.test(key) && /\w[_.-]\w|[a-z][A-Z]|^[A-Z]{4,}$/.test(key)
    ? keySubject(view, key)
    : undefined
}

/** `parse in src/v3`: one name and one place that tells its definitions apart. */
function namedWithin(view: WorkspaceView, words: readonly string[], subjects: readonly Subject[]): GraphNode[] {
  const place = subjects.find(({ folder, nodes }) => folder !== undefined || nodes[0]?.kind === 'File')
  if (!place || words.length !== 2) return []
  const isInside = ({ file }: GraphNode): boolean =>
    place.nodes.includes(file.node) || (place.folder !== undefined && file.path.startsWith(`${place.folder}/`))
  return words.flatMap((word) => symbolsMeant(view, bare(word))).filter((node) => isInside(node) && !isLocal(node))
}

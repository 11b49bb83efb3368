import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Flag, type NodeKind } from '../../Facts/Facts.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { filesMatching } from '../Paths.ts'
import { placesIn } from '../Search/Frames.ts'
import { holdersOf } from '../Search/Keys.ts'
import { nameParts, symbolsMeant } from '../Search/Names.ts'
import { search } from '../Search/Search.ts'
import { spelledLike } from '../Search/Vocabulary.ts'
import { exactSubject, idStart, longestName, nearNodes, type Subject } from './Exact.ts'
import { keyInside, keySubject } from './Key.ts'
import { listSubject } from './List.ts'
import { phraseSubject, taskSubject } from './Phrase.ts'
import { lineSubject, nameInFile, titled } from './Places.ts'
import { qualifiedSubject } from './Qualifier.ts'
import { bare } from './Spelling.ts'

export const longestQuery = 20_000

/** A word of some language, or a sentence in a script that has no spaces. */
export const plainWord = /^\p{L}\p{Ll}*$|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u

const whole = '(?:the |this )?(?:project|repo(?:sitory)?|codebase|workspace)'
const aboutTheWhole = new RegExp(
  `^(?:(?:${whole} )?overview(?: of ${whole})?|what (?:is|does) ${whole}(?: do| for| about)?|how (?:do i|to) run (?:the )?tests)\\??$`,
  'i',
)

/** Reads a query as a model writes one: an id, a place, a name or a phrase. */
export function subjectOf(view: WorkspaceView, query: string, kinds: readonly NodeKind[]): Subject {
  if (query.length > longestName || query.includes('\n'))
    return listSubject(view, query) ?? phraseSubject(view, query, kinds)
  const exact = exactSubject(view, query)
  const text = bare(query)
  if (exact) return kinds[0] === 'DocSection' && /^[\w-]+$/.test(text) ? withSections(view, exact, text) : exact
  const list = listSubject(view, query)
  if (list) return list
  if (idStart.test(text)) return lostId(view, text)
  if (aboutTheWhole.test(text)) return { nodes: [], folder: '' }
  const key = /\s/.test(query) ? undefined : keyInside(query)
  const held = key && keySubject(view, key)
  if (held) return held
  return /\s/.test(text) ? phraseSubject(view, query, kinds) : looseSubject(view, text, kinds)
}

/** What an answer must say of a query that was too long. */
export function cutGaps(query: string): string[] {
  return query.length > longestQuery ? [`the query was cut to its first ${longestQuery} characters`] : []
}

/** Where documentation is asked for, a section with this title beats a field or a private helper with this name. */
function withSections(view: WorkspaceView, subject: Subject, title: string): Subject {
  const [first, ...others] = subject.nodes
  if (!first) return subject
  const sections = titled(view, title, ['DocSection'])
  const isPublic = first.kind === 'Symbol' && first.form !== 'property' && first.flags & Flag.Exported
  return { ...subject, nodes: isPublic ? [first, ...sections, ...others] : [...sections, first, ...others] }
}

function lostId(view: WorkspaceView, id: string): Subject {
  const [, path = '', ...rest] = id.split(':')
  const name = nameParts(rest.join(':').replace(/(?<=\w)#\w+$/, '')).at(-1)
  const namesakes = name ? symbolsMeant(view, name) : []
  const near = [
    ...namesakes,
    ...(name && namesakes.length === 0 ? nearNodes(view, name) : []),
    ...filesMatching(view, path).map((file) => file.node),
  ]
  return { nodes: [], caveat: 'no node has this id', near }
}

/** One word that names nothing as it is written. */
function looseSubject(view: WorkspaceView, text: string, kinds: readonly NodeKind[]): Subject {
  const { holders, name: member } = nameInFile(view, text)
  const [frame] = placesIn(view, text)
  if (holders.length === 0 && frame?.line !== undefined)
    return {
      caveat: `that path is not in the workspace; ${frame.file.path} ends alike`,
      ...lineSubject([frame.file], frame.line),
    }
  if (holders.length > 0) {
    const near = [...symbolsMeant(view, member), ...nearNodes(view, member), holders[0]!.node]
    return { nodes: [], caveat: `${holders[0]!.path} defines no ${member}`, near: [...new Set(near)] }
  }
  if (plainWord.test(text) && spelledLike(view, text).length === 0) {
    const declared = holdersOf(view, text)
    if (declared.isDeclared) return keySubject(view, text, declared)!
    const task = taskSubject(view, text, kinds)
    if (task.ranked) return { ...task, caveat: `nothing is named ${text}; ${task.caveat}` }
  }
  const isRootFile = /^[\w.-]+\.\w+$/.test(text) && existsSync(join(view.root, text))
  const found = isRootFile || plainWord.test(text) ? undefined : holdersOf(view, text)
  const key = found && keySubject(view, text, found)
  // `db.host` in a string is a setting, and in code most likely a member.
  if (key && (found.settings.has('string') || found.settings.has('config')) && !text.includes('/')) return key
  const qualified = isRootFile ? undefined : qualifiedSubject(view, text)
  if (qualified) return qualified
  if (isRootFile || (!key && /\/|\.[a-z]{1,4}(:\d+)?$/.test(text))) {
    const stem = text.slice(text.lastIndexOf('/') + 1).replace(/(\.\w+)?(:.*)?$/, '')
    const near = stem === '' ? [] : filesMatching(view, stem).map((file) => file.node)
    return {
      nodes: [],
      caveat: 'no indexed file or symbol matches; ignored, binary, lock and secret files are not indexed',
      near: near.length > 0 ? near : nearNodes(view, stem),
    }
  }
  const name = nameParts(text).at(-1) ?? ''
  const respelled = found?.settings.has('code') ? [] : spelledLike(view, name)
  if (respelled.length > 0)
    return { nodes: respelled, caveat: `nothing is spelled ${name}; the focus is ${respelled[0]!.name}` }
  if (key) return key
  const complete = search(view, text, kinds).hits.filter(({ isComplete }) => isComplete)
  // `rate-limit` and `server.port` are words, where `rateLimit` would be a name.
  if (complete.length > 0 && /^\p{Ll}+([.-]\p{Ll}+)+$/u.test(text)) return taskSubject(view, text, kinds)
  const near = [...nearNodes(view, name), ...complete.slice(0, 3).map(({ node }) => node)]
  return { nodes: [], caveat: 'no symbol has this name, and no file holds it', near: [...new Set(near)] }
}

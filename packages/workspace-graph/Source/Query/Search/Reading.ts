import type { GraphFile } from '../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { bestFirst, compareText, isTestCode } from '../Nodes.ts'
import { exercisedBy, leadsOf, type Lead } from './Leads.ts'
import {
  companionKey,
  fileMatches,
  partMatches,
  weighed,
  type FileMatch,
  type PartMatch,
  type WeighedTerm,
} from './Matches.ts'
import { purposeOf, type Purpose } from './Parts.ts'
import type { Task } from './Task.ts'

/** What the workspace holds of a task. Only the likeliest files are read part by part. */
export interface Reading {
  terms: ReadonlyMap<string, WeighedTerm>
  files: ReadonlyMap<GraphFile, FileMatch>
  /** Best first, within each file. */
  parts: ReadonlyMap<GraphFile, readonly PartMatch[]>
  leads: readonly Lead[]
}

const mostWanted = 36
const mostOthers: Record<Purpose, number> = { product: 36, aside: 4, test: 6, doc: 4, data: 6 }
const mostLedTo = 30
const mostTests = 4
/** Of so many product files, the test files that are called after them are read too. */
const mostAccompanied = 6

export function readingOf(view: WorkspaceView, task: Task, wanted: Purpose): Reading {
  const list = weighed(view, task)
  const terms = new Map(list.map((term) => [term.key, term]))
  const files = fileMatches(view, terms)
  const parts = new Map<GraphFile, PartMatch[]>()
  const read = (likely: readonly GraphFile[]): void => {
    const fresh = [...new Set(likely)].filter((file) => !parts.has(file))
    for (const [at, ends] of view.text.lineEndsOf(fresh).entries())
      parts.set(fresh[at]!, bestFirst(partMatches(fresh[at]!, ends, terms, task), roughly))
  }

  const ranked = [...files]
    // One function may be the match in a file so long that its words hardly count.
    .map(([file, { text, held, name, folders }]) => ({ file, score: text + (held + name.worth + folders) / 2 }))
    .toSorted((one, other) => other.score - one.score || compareText(one.file.path, other.file.path))
  for (const [purpose, own] of Map.groupBy(ranked, ({ file }) => purposeOf(file)))
    read(own.slice(0, purpose === wanted ? mostWanted : mostOthers[purpose]).map(({ file }) => file))

  const best = bestFirst([...parts.values()].flat(), roughly)
  const tests = best.filter(({ node }) => node.kind !== 'File' && isTestCode(node)).slice(0, mostTests)
  const leads = [
    ...leadsOf(view, task, list),
    ...tests.flatMap((test) => exercisedBy(view, test.node, (roughly(test) / roughly(best[0]!)) ** 2)),
  ]
  read(
    bestFirst(leads, ({ strength }) => strength)
      .slice(0, mostLedTo)
      .map(({ node }) => node.file),
  )
  const likeliest = new Set(best.map(({ node }) => node.file).filter((file) => purposeOf(file) === 'product'))
  const keys = new Set(likeliest.values().take(mostAccompanied).map(companionKey))
  const companions = ranked.filter(({ file }) => purposeOf(file) === 'test' && keys.has(companionKey(file)))
  read(companions.slice(0, mostAccompanied).map(({ file }) => file))
  return { terms, files, parts, leads }
}

function roughly({ text, name, pairs }: PartMatch): number {
  return text + name.worth / 2 + pairs / 3
}

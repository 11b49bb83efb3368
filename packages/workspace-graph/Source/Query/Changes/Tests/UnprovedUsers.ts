// The code that may use a definition although no edge says so.
import { posix } from 'node:path'
import type { GraphFile, GraphNode } from '../../../Interface/CodeGraph.ts'
import { familyOf } from '../../../Interface/Language.ts'
import type { Verdict } from '../../../Interface/Verdict.ts'
import type { WorkspaceView } from '../../../Interface/WorkspaceView.ts'
import { folderOf, stemOf } from '../../Paths.ts'
import { perFile, perRevisionOf } from '../../Revision.ts'
import { codeOf, codeTextOf, escaped } from '../Code.ts'
import { mockUsers } from './ByFile.ts'
import { verdictsOf } from './Loading.ts'
import { loadersOf } from './Namers.ts'

export interface Use {
  readonly from: GraphNode
  readonly line: number
}

/** A file, its importers, and theirs: a barrel may lie between. */
const nearFiles = perRevisionOf(({ graph }, file: GraphFile) => {
  const direct = graph.importers(file)
  return new Set([file, ...direct, ...direct.flatMap((each) => graph.importers(each))])
})

const STARTS_PROGRAM = /\b(?:runpy|subprocess|executable|child_process|execa)\b/

const startsProgram = perFile((view, file) => file.isTest && STARTS_PROGRAM.test(codeTextOf(view, file)))

/** In any other file, the key of a table is only data. */
const picksByName = perFile((view, file) => file.isTest || /\b[gs]etattr\(|\]\(/.test(codeTextOf(view, file)))

interface Spelling extends Use {
  /** It says enough to mean the name from any file. */
  readonly isQualified: boolean
}

/** The words that end a string or a placeholder. A change may have thousands of names looked for, in more text than is kept. */
const lastWordsIn = perFile((view, { path }) => {
  const words = view.source(path)?.match(/['".:]\w+(?=['"])|\.\w+(?=[!:}])/g) ?? []
  return ['', ...new Set(words.map((word) => word.slice(1))), ''].join(' ')
})

/** The strings that spell a name, by `FAMILY:NAME`. */
const spellingsOf = perRevisionOf((view, key: string): Spelling[] => {
  const [family, name] = [key.slice(0, key.indexOf(':')), key.slice(key.indexOf(':') + 1)]
  const quoted = new RegExp(String.raw`['"](?:[\w.]+[.:])?${escaped(name)}['"]|\{\w*(?:\.\w+)*\.${escaped(name)}[!:}]`)
  const called = new RegExp(String.raw`\b${escaped(name)}\(`)
  return [...view.text.linesWith(name)].flatMap(([file, lines]) => {
    if (!view.graph.file(file.path) || familyOf(file.language) !== family) return []
    const mayQuote = /\W/.test(name) || lastWordsIn(view, file).includes(` ${name} `)
    const mayRun = startsProgram(view, file)
    return (mayQuote || mayRun ? lines : []).flatMap((line) => {
      const code = (): string => codeOf(view, file)[line - 1] ?? ''
      // The program may be written in a string.
      if (mayRun && called.test(code())) return { from: file.nodeAt(line), line, isQualified: true }
      const match = mayQuote && quoted.exec(view.line(file.path, line) ?? '')?.[0]
      if (!match || !code().includes(match)) return []
      if (!picksByName(view, file) && code().trimStart().startsWith(`${match}: `)) return []
      return { from: file.nodeAt(line), line, isQualified: match.length > name.length + 2 && !match.startsWith('{') }
    })
  })
})

/** Uses of its name that lead to no proved target, and strings that spell it. */
export const unprovedUses = perRevisionOf((view, node: GraphNode): Use[] => {
  const { graph } = view
  const { name, file: home } = node
  const isMember = node.qualifiedName !== name
  const mayMeanIt = (file: GraphFile): boolean =>
    familyOf(file.language) === familyOf(home.language) &&
    (isMember || (home.isTest && file.isTest) || nearFiles(view, home).has(file))
  const unknown = graph
    .filesUsing(name)
    .filter(mayMeanIt)
    .flatMap((file) => graph.verdictsIn(file, [name]))
    // A member of a value from outside, or of one whose type lacks it, may be this one at run time.
    .filter(
      ({ target, holder }) => typeof target === 'string' && (target === 'unknown' || (isMember && holder !== 'scope')),
    )
    // An import names no member.
    .filter(({ from }) => !isMember || from.kind !== 'File')
  const spelled = spellingsOf(view, `${familyOf(home.language)}:${name}`).filter(
    ({ from, isQualified }) => isQualified || mayMeanIt(from.file),
  )
  const isListing = ({ from }: Use): boolean => from.kind === 'File' || from.name === '__all__'
  return [...unknown, ...spelled.filter((use) => !isListing(use))]
})

/** The uses that a module's fallback member may answer. */
export function fallbackUses(view: WorkspaceView, module: GraphFile): Use[] {
  const { graph } = view
  const isTakenFromIt = ({ from: { file }, name, line }: Verdict): boolean =>
    graph
      .usesIn(file, name)
      .some(
        (use) => use.line === line && use.module !== undefined && graph.resolve(file, use.module).includes(module.path),
      )
  return [...nearFiles(view, module)]
    .flatMap((file) => verdictsOf(view, file))
    .filter(({ target }) => target === 'unknown' || target === 'missing')
    .filter((use) => isTakenFromIt(use) || (use.holder === 'module' && use.from.kind !== 'File'))
}

/** The code that may start a file as a program: by its name in a string, or by way of an import. */
export const startersOf = perRevisionOf((view, script: GraphFile): GraphNode[] => {
  const { graph, text } = view
  // A package is started by its folder's name.
  const name = /^(?:__main__|index)$/.test(stemOf(script.path))
    ? posix.basename(folderOf(script.path))
    : stemOf(script.path)
  const namers = /\w/.test(name) ? text.pathsWith(name).flatMap((path) => graph.file(path) ?? []) : []
  const launchers = namers.filter((file) => startsProgram(view, file))
  return [...loadersOf(view, script).map(({ file, line }) => file.nodeAt(line)), ...launchers.map(({ node }) => node)]
})

const wholeUsesIn = perFile((view, file) => {
  const specifiers = file.facts.modules.map(({ specifier }) => specifier)
  return file.language.changes?.wholeUses?.(codeOf(view, file), specifiers) ?? []
})

/** By the file of the module that they take. Only a file that imports it can. */
const takersOf = perRevisionOf((view, module: GraphFile): GraphNode[] => {
  const { graph } = view
  const importers = graph.importers(module)
  const takers = [...new Set([module, ...importers])].flatMap((file) =>
    wholeUsesIn(view, file)
      .filter(({ specifier }) =>
        specifier === '' ? file === module : graph.resolve(file, specifier).includes(module.path),
      )
      .map(({ line }) => file.nodeAt(line)),
  )
  return [
    ...takers,
    ...loadersOf(view, module).map(({ file, line }) => file.nodeAt(line)),
    ...mockUsers(view, module.path).map(({ node }) => node),
  ]
})

const exportedBy = perRevisionOf(({ graph }, file: GraphFile) => new Set(graph.exportsOf(file).values()))

/** The code that takes a whole module which offers this definition, and may pick anything from it. */
export function wholeUsers(view: WorkspaceView, node: GraphNode): GraphNode[] {
  const { graph } = view
  const offering = new Set([node.file])
  for (const module of offering) {
    for (const file of graph.importers(module)) if (!file.isTest && exportedBy(view, file).has(node)) offering.add(file)
  }
  // What a module keeps to itself, only its own code can pick.
  const isOffered = exportedBy(view, node.file).has(node)
  return [...offering]
    .flatMap((module) => takersOf(view, module))
    .filter(({ file }) => isOffered || file === node.file || !graph.file(file.path))
}

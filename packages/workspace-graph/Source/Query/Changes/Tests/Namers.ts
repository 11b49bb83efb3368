// Who uses a file by a string with its path, as against importing it.
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, posix } from 'node:path'
import type { GraphFile } from '../../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../../Interface/WorkspaceView.ts'
import { isProse } from '../../Nodes.ts'
import { folderOf, stemOf } from '../../Paths.ts'
import { perFile, perRevision, perRevisionOf } from '../../Revision.ts'
import { codeOf, codeTextOf } from '../Code.ts'
import { literalsIn, type Literal } from './Literals.ts'
import { isRunnerConfig, mayConfigureRunner, plainConfigs } from './Runners.ts'

/** The words by which code outside tests loads a file that it does not import. */
const LOADERS = ['Worker', 'fork', 'glob', 'import_module', 'pytest_plugins', 'require.context']
const EVERY_PATTERN = '*'

export const mayBeData = (path: string): boolean => /(?:^|\/)(?:_*fixtures?_*|testdata)\//i.test(path)

const filesWith = ({ text }: WorkspaceView, word: string): GraphFile[] =>
  text.pathsWith(word).map((path) => text.file(path)!)

/** Where a path may lead: from its file, or from any folder above, where tests may be run. Nearest first. */
function readingsOf(file: GraphFile, text: string): string[] {
  const bases = [folderOf(file.path)]
  while (bases.at(-1) !== '') bases.push(folderOf(bases.at(-1)!))
  return bases.map((base) => posix.join(base || '.', text).replace(/\/$/, '')).filter((path) => !path.startsWith('..'))
}

/** The nearest reading that is on disk, or is the file asked about, which may be gone. */
function placeOf({ root }: WorkspaceView, file: GraphFile, text: string, asked: string): string | undefined {
  return readingsOf(file, text).find((path) => path === asked || existsSync(join(root, path)))
}

/** The folders that a pattern starts with, as far as they can mean only themselves. */
const PLAIN_FOLDERS = /^[\w./-]*(?=\/)/

type PathTest = (path: string) => boolean

const matchers = new WeakMap<Literal, PathTest>()

function matcherFor(literal: Literal): PathTest {
  if (!matchers.has(literal)) {
    const { file, text } = literal
    const near = text.includes('/') ? text : `./**/${text}`
    const readings = readingsOf(file, near.replace(/^[@~]\//, 'src/')).slice(0, near.startsWith('.') ? 1 : undefined)
    const tests = readings.map(matcherOf)
    matchers.set(literal, (path) => tests.some((isMatch) => isMatch(path)))
  }
  return matchers.get(literal)!
}

/** Most patterns are about some other folder, and are never compiled. */
function matcherOf(pattern: string): PathTest {
  const start = PLAIN_FOLDERS.exec(pattern)?.[0] ?? ''
  let isMatch: PathTest | undefined
  return (path) => {
    if (!path.startsWith(start)) return false
    // A module may be named without its extension, and a folder stands for what it holds.
    isMatch ??= (createRequire(import.meta.url)('picomatch') as typeof import('picomatch'))([
      pattern,
      `${pattern}.*`,
      `${pattern}/**`,
    ])
    return isMatch(path)
  }
}

const KEY = /([\w-]+)['"]?\s*[:=]/g
const LOADS_NOTHING = /exclude|ignore|coverage|^omit$/i

/** Whether a config names a path under a key that leaves files out or measures them, and so does not load it. */
function isOnlyListed(view: WorkspaceView, { file, line, text }: Literal): boolean {
  const code = codeOf(view, file)
  const own = code[line - 1]!
  const heads = [own.slice(0, Math.max(0, own.indexOf(text)))]
  for (let above = line - 2, indent = own.search(/\S/); above >= 0 && indent > 0; above--) {
    const other = code[above]!.search(/\S/)
    if (other === -1 || other >= indent) continue
    indent = other
    heads.push(code[above]!)
  }
  return heads.some((head) => LOADS_NOTHING.test([...head.matchAll(KEY)].at(-1)?.[1] ?? ''))
}

const configuresRunner = perFile((view, file) => /"(?:jest|mocha|ava)": *\{/.test(codeTextOf(view, file)))

function isAboutTests(view: WorkspaceView, { file, line, isPreload }: Literal): boolean {
  if (configuresRunner(view, file)) return true
  return isPreload === true && (!file.path.endsWith('.json') || /"test[\w:-]*":/.test(codeOf(view, file)[line - 1]!))
}

/** The literals of a file that may name source, by the last name in them. */
const moduleNamesIn = perFile((view, file) => {
  const [isConfig, mayConfigure] = [isRunnerConfig(file.path), mayConfigureRunner(file.path)]
  return literalsIn(view, file).flatMap((literal): [string, Literal][] => {
    const { text, isPattern, isModule } = literal
    if (isConfig && isOnlyListed(view, literal)) return []
    if (mayConfigure && !isAboutTests(view, literal)) return []
    if (isPattern) return /\w\/|^\.\.?\/.*\w/.test(text) ? [[EVERY_PATTERN, literal]] : []
    if (!isModule && !/[./]/.test(text)) return []
    return [...new Set([stemOf(text), text.split(/[./]/).at(-1)!])].map((name) => [name, literal])
  })
})

const dataNamesIn = perFile(literalsIn)

/** Tells whether a literal means a source file. All that does not depend on that file is worked out first. */
function testFor({ graph }: WorkspaceView, literal: Literal): PathTest {
  const { file, text } = literal
  if (literal.isPattern) return matcherFor(literal)
  const exact = readingsOf(file, text).find((reading) => graph.file(reading))
  if (exact !== undefined) return (path) => path === exact
  // A config names files from its own folder, with or without saying so.
  if (isRunnerConfig(file.path) || !graph.file(file.path)) {
    const dotted = literal.isPreload ? [text.replaceAll('.', '/'), `src/${text.replaceAll('.', '/')}`] : []
    const modules = [text, ...dotted].flatMap((each) => readingsOf(file, each))
    return (path) => modules.includes(path.replace(/(?:\/index|\/__init__)?\.\w+$/, ''))
  }
  const resolved = graph.resolve(file, text)
  return (path) => resolved.includes(path)
}

/** Finds the literals of these files that mean a path. A change may reach thousands of files that are named `index`. */
function namingIn(view: WorkspaceView, files: readonly GraphFile[]): (path: string) => Literal[] {
  const named = [...new Set(files)].flatMap((file) => (isProse(file) ? [] : moduleNamesIn(view, file)))
  const table = Map.groupBy(named, ([name]) => name)
  const tests = new Map<string, PathTest[]>()
  return (path) =>
    [...new Set([stemOf(path), posix.basename(folderOf(path)), EVERY_PATTERN])].flatMap((name) => {
      const entries = table.get(name) ?? []
      const own = tests.get(name) ?? entries.map(([, literal]) => testFor(view, literal))
      tests.set(name, own)
      return entries.filter(([, { file }], at) => own[at]!(path) && file.path !== path).map(([, literal]) => literal)
    })
}

const mayLoad = perRevision((view): GraphFile[] => {
  const { graph } = view
  return [
    ...plainConfigs(view),
    ...graph.files().filter(({ path, isTest }) => isTest || isRunnerConfig(path)),
    ...LOADERS.flatMap((word) => filesWith(view, word)).filter(({ path }) => graph.file(path)),
  ]
})

const loaders = perRevision((view) => namingIn(view, mayLoad(view)))

/** Reads those files before any question needs them, until `performance.now()` reaches the deadline. @returns whether it is done. */
export function readLoadersUntil(view: WorkspaceView, deadline: number): boolean {
  return mayLoad(view).every((file) => isProse(file) || (moduleNamesIn(view, file) && performance.now() < deadline))
}

const importsByTemplate = perFile((view, { path }) => /\b(?:import|require)\(`/.test(view.source(path) ?? ''))

/** Imports by a template, found by the folder's name, since nearly every file has the word `import`. Tests are read anyway. */
const templateLoaders = perRevisionOf((view, folderName: string) => {
  const files = filesWith(view, folderName).filter(
    (file) => view.graph.file(file.path) && !file.isTest && !isProse(file),
  )
  return namingIn(
    view,
    files.filter((file) => importsByTemplate(view, file)),
  )
})

/** The lines that load a source file by a string: a mock, a setup file, a worker, a glob, a plugin. */
export const loadersOf = perRevisionOf((view, { path }: GraphFile) =>
  [loaders(view), templateLoaders(view, posix.basename(folderOf(path)))].flatMap((naming) => naming(path)),
)

/** The same for a file that itself changed, for which all text is searched. It may be data, or gone. */
export function namersOf(view: WorkspaceView, path: string): Literal[] {
  const { graph } = view
  const source = graph.file(path)
  const isData = !source || isProse(source) || mayBeData(path)
  const folders = folderOf(path).split('/')
  const words = [
    stemOf(path).replace(/^_/, ''),
    ...(isData ? [...folders.slice(-2), 'embed', 'glob'] : folders.slice(-1)),
  ]
  // Data that names other data, as a style sheet does, hands a change on.
  const mayRead = (file: GraphFile): boolean =>
    graph.file(file.path)
      ? !isProse(file)
      : isRunnerConfig(file.path) || posix.extname(file.path) === posix.extname(path)
  const near = new Set(words.filter((word) => /\w/.test(word)).flatMap((word) => filesWith(view, word)))
  const readers = [...near].filter((file) => file.path !== path && mayRead(file))
  if (!isData) return namingIn(view, readers)(path)
  return readers.flatMap((file) => dataNamesIn(view, file).filter((literal) => namesData(view, literal, path)))
}

function namesData(view: WorkspaceView, literal: Literal, path: string): boolean {
  const { file, text, whole } = literal
  if (literal.isPattern) return matcherFor(literal)(path)
  if (!path.includes(posix.basename(text))) return false
  if (whole !== undefined && placeOf(view, file, whole, path) !== undefined) return false
  const place = placeOf(view, file, text, path)
  if (place !== undefined) return place === path || (path.startsWith(`${place}/`) && !file.path.startsWith(`${place}/`))
  // A module lacks its extension, and a style sheet's partial its underscore too.
  const bare = path.replace(/(^|\/)_?([^/]*)\.\w+$/, '$1$2')
  if (readingsOf(file, text)[0] === bare && (text.startsWith('.') || !view.graph.file(file.path))) return true
  // It starts from a folder that only the running code knows.
  const ending = text.replace(/^(?:[@~$#][\w-]*\/|\.{0,2}\/)+/, '')
  return ending.includes('.') && `/${path}`.endsWith(`/${ending}`)
}

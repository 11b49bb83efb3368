import { posix } from 'node:path'
import type { GraphFile, GraphNode } from '../../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../../Interface/WorkspaceView.ts'
import { filesUnder, folderOf } from '../../Paths.ts'
import { perFile, perRevision, perRevisionOf } from '../../Revision.ts'
import { escaped } from '../Code.ts'
import { ancestorsOf } from '../Suspects.ts'

const RUNNER_CONFIG =
  /(?:^|\/)(?:(?:vitest|vite|jest|playwright|cypress|karma|ava|babel|wdio|web-test-runner)[\w.-]*\.(?:config|conf|workspace)(?:\.\w+)+|\.(?:mocharc|babelrc|swcrc|taprc|rspec)(?:\.\w+)?|jest[\w.-]*\.json|jasmine\.(?:json|m?js)|bunfig\.toml|\.?pytest\.(?:ini|toml)|tox\.ini|phpunit\.xml(?:\.dist)?|setupTests\.\w+)$/
const BUILD_FILE =
  /(?:^|\/)(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|gradle\.properties|setup\.py|Pipfile|Gemfile|composer\.json|build\.rs|[\w.]+\.csproj|CMakeLists\.txt)$/
const DEPENDENCIES =
  /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|[\w.]+\.lockb?|go\.sum|requirements[\w-]*\.txt|\.env(?:\.test[\w.]*)?)$/
const TEST_NAME = /[._-](?:test|spec|test-d|cy)\.\w+$|^test[_.-]|(?:Tests?|Spec|IT)\.\w+$/
const SUITE_CALL = /^(?:describe|it|test|suite)(?:\.\w+)*$/

export function isRunnerConfig(path: string): boolean {
  return RUNNER_CONFIG.test(path)
}

/** It holds much else, so only its options that load a module count. */
export function mayConfigureRunner(path: string): boolean {
  return /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.cfg)$/.test(path)
}

export const plainConfigs = perRevision(({ graph, text }) => {
  const paths = new Set([...text.plainFiles.map(({ path }) => path), ...graph.manifests])
  return [...paths].flatMap((path) => ((isRunnerConfig(path) || mayConfigureRunner(path)) && text.file(path)) || [])
})

/** The names of test files that pytest is told of, each with the folder for which it holds. */
const toldNames = perRevision((view) => plainConfigs(view).flatMap((config) => namesToldIn(view, config)))

const namesToldIn = perFile((view, { path }) => {
  const [, value = ''] = /^python_files *=(.*(?:\n[ \t]+.*)*)/m.exec(view.source(path) ?? '') ?? []
  return (value.match(/[\w*.-]+\.py/g) ?? []).map((glob) => ({
    folder: path.replace(/[^/]*$/, ''),
    name: new RegExp(`^${escaped(glob).replaceAll('\\*', '.*')}$`),
  }))
})

const projectFolders = perRevision(({ graph, text }) => {
  const builds = text.plainFiles.map(({ path }) => path).filter((path) => BUILD_FILE.test(path))
  const manifests = graph.manifests.filter((path) => !/[jt]sconfig/.test(posix.basename(path)))
  return new Set([...builds, ...manifests].map(folderOf))
})

/** The folder whose every test a file bears on though none names it: a runner's config, a manifest, a lockfile. */
export function governedBy(view: WorkspaceView, path: string): string | undefined {
  if (view.graph.manifests.includes(path) || BUILD_FILE.test(path)) return folderOf(path)
  if (!RUNNER_CONFIG.test(path) && !DEPENDENCIES.test(path)) return undefined
  return projectOf(view, path)
}

export function projectOf(view: WorkspaceView, path: string): string {
  let folder = folderOf(path)
  while (folder !== '' && !projectFolders(view).has(folder)) folder = folderOf(folder)
  return folder
}

export function testsUnder(view: WorkspaceView, folder: string): GraphFile[] {
  return filesUnder(view, folder).filter((file) => isRunnable(view, file))
}

/** A helper is no test, whatever its name. A source file with inline tests is one. */
export const isRunnable = perRevisionOf((view, file: GraphFile): boolean => {
  const { graph } = view
  const isNamedSo = TEST_NAME.test(file.node.name)
  const isImported = (): boolean => graph.importers(file).length > 0
  const tests = file.nodes.filter(({ kind }) => kind === 'Test')
  // Tests inside a function are a suite for other files to call.
  if (tests.length > 0) return !tests.every(isInFunction) || /[._](?:test|spec)\./.test(file.node.name) || !isImported()
  const statements = file.node.children.filter(({ form }) => form === 'statement')
  // A runner can be told to take files of any name.
  if (statements.some(({ name, signature }) => SUITE_CALL.test(name) && /^[\w.]+\(\s*['"`]/.test(signature)))
    return true
  const isTold = toldNames(view).some(({ folder, name }) => file.path.startsWith(folder) && name.test(file.node.name))
  if (isTold && file.nodes.some(({ name }) => name.startsWith('test'))) return true
  if (!file.isTest || !isNamedSo) return false
  if (file.facts.syntaxError || !file.language.resolvesCalls || inheritsTests(view, file)) return true
  const declaresTests = statements.some(
    ({ name }) => !/^(?:before|after|vi\.|jest\.|expect\.extend|global|process)/.test(name),
  )
  return declaresTests && !isImported()
})

function isInFunction({ parent }: GraphNode): boolean {
  return parent !== undefined && (parent.form === 'function' || parent.form === 'method' || isInFunction(parent))
}

function inheritsTests({ graph }: WorkspaceView, file: GraphFile): boolean {
  const lineage = file.node.children.flatMap((type) => (type.form === 'class' ? ancestorsOf(graph, type) : []))
  return lineage.some(({ children }) => children.some(({ kind }) => kind === 'Test'))
}

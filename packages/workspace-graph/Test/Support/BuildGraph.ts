import { createHash } from 'node:crypto'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { onTestFinished } from 'vitest'
import type { CodeGraph } from '../../Source/Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../Source/Interface/WorkspaceView.ts'
import { familyOf } from '../../Source/Interface/Language.ts'
import { isManifest, languageOf, languages, plainText } from '../../Source/Language/Languages.ts'
import { withOrigin } from '../../Source/Facts/Generated.ts'
import { Graph } from '../../Source/Graph/Graph.ts'
import { mayBePlainText } from '../../Source/Files/PlainText.ts'
import { WordStore } from '../../Source/Files/WordStore.ts'
import { WordIndex } from '../../Source/Indexer/WordIndex.ts'
import { SourceFile } from '../../Source/Program/SourceFile.ts'

/** Indexes a folder in this process, with the real extractors and linker but no ignore rules, cache or children. */
export async function graphOfFolder(root: string) {
  const graph = new Graph(root)
  const texts = new Map<string, string[]>()
  const plain = new Map<string, SourceFile>()
  const families = new Set<string>()
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
    .filter((path) => !/(^|\/)(node_modules|\.git)\//.test(path))
  graph.setManifests(paths.filter(isManifest))
  for (const path of paths) {
    const language = languageOf(path)
    if (!language && !mayBePlainText(path)) continue
    const text = readFileSync(join(root, path), 'utf8')
    const version = createHash('sha1').update(text).digest('hex').slice(0, 8)
    const facts = withOrigin((await (language ?? plainText).loadExtractor())(text, path), text)
    texts.set(path, text.split('\n'))
    if (language) {
      graph.set(path, version, facts)
      families.add(familyOf(language))
    } else plain.set(path, new SourceFile(path, version, plainText, facts))
  }
  for (const language of languages) {
    if (!language.prelude || !families.has(familyOf(language))) continue
    graph.setPrelude(language, (await language.loadExtractor())(language.prelude.text, language.prelude.path))
  }
  const lines = (path: string) => texts.get(path)
  const source = (path: string) => lines(path)?.join('\n')
  const line = (path: string, at: number) => lines(path)?.[at - 1]
  const view: WorkspaceView = {
    root,
    graph,
    text: new WordIndex(new WordStore(), {
      graph,
      plain,
      unread: [],
      textOf: source,
      unindexedText: () => undefined,
    }),
    revision: 1,
    skipped: [],
    failed: [],
    uncovered: {},
    warnings: [],
    stamps: new Map(),
    source,
    lines,
    line,
    parse: (given) =>
      Promise.all(given.map(async ({ path, text }) => (await languageOf(path)!.loadExtractor())(text, path))),
  }
  return { root, graph, view }
}

/** Writes the files to a scratch folder that lasts for the current test, and indexes it. */
export function buildGraph(files: Record<string, string>) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'orient-graph-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
  return graphOfFolder(root)
}

/** Every edge of a kind that leaves its file, as `from.ts -> to.ts#Qualified.name`, sorted. */
export function crossFileEdges(graph: CodeGraph, kind = 'calls') {
  const edges = graph.files().flatMap((file) => graph.edgesOf(file))
  const labels = edges
    .filter((edge) => edge.kind === kind && edge.from.file !== edge.to.file)
    .map(({ from, to }) => `${from.file.path} -> ${to.file.path}${to.kind === 'File' ? '' : `#${to.qualifiedName}`}`)
  return [...new Set(labels)].toSorted()
}

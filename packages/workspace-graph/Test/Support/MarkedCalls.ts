import { buildGraph } from './BuildGraph.ts'

/**
 * Indexes files in which a line that makes calls ends in `// -> target target`. A target is a node's id without its
 * kind and path, or with its path where the marker has one. `found` equals `marked` when the calls are exactly those.
 */
export async function markedCalls(files: Record<string, string>) {
  const { graph } = await buildGraph(files)
  const marked: string[] = []
  const found: string[] = []
  for (const file of graph.files()) {
    if (file.facts.syntaxError) found.push(`${file.path}:${file.facts.syntaxError.line} has a syntax error`)
    const markers = files[file.path]
      .split('\n')
      .map((line) => /(?:\/\/|#|<!--) -> (.+?)(?: -->)?$/.exec(line)?.[1].split(' ') ?? [])
    markers.forEach((targets, at) => marked.push(...targets.map((target) => `${file.path}:${at + 1} ${target}`)))
    for (const { kind, line, to } of graph.edgesOf(file)) {
      if (kind !== 'calls') continue
      const withPath = to.id.slice(to.kind.length + 1)
      const target = markers[line - 1].includes(withPath) ? withPath : withPath.slice(to.file.path.length + 1)
      found.push(`${file.path}:${line} ${target}`)
    }
  }
  return { graph, marked: marked.toSorted(), found: found.toSorted() }
}

import { buildGraph } from './BuildGraph.ts'

/**
 * Indexes files whose lines end in `-> Target, Other`, or in `->` alone for no call at all. A target is a qualified
 * name, with `path#` before it where that matters. Gives the marks as written and as the graph has them.
 */
export async function callsAtMarks(files: Record<string, string>) {
  const { graph } = await buildGraph(files)
  const written: string[] = []
  const found: string[] = []
  for (const file of graph.files()) {
    const calls = graph.edgesOf(file).filter(({ kind }) => kind === 'calls')
    if (file.facts.syntaxError) found.push(`${file.path}: ${JSON.stringify(file.facts.syntaxError)}`)
    for (const [at, text] of files[file.path]!.split('\n').entries()) {
      const mark = /^(.*?)(?:#|\/\/|<!--) ->(.*?)(?:-->)?$/.exec(text)
      if (!mark) continue
      const label = `${file.path}:${at + 1} ${mark[1]!.trim()} ->`
      const targets = calls
        .filter(({ line }) => line === at + 1)
        .map(({ to }) => (mark[2]!.includes('#') ? `${to.file.path}#${to.qualifiedName}` : to.qualifiedName))
      written.push([label, ...(mark[2]!.match(/[^\s,]+/g) ?? []).toSorted()].join(' '))
      found.push([label, ...targets.toSorted()].join(' '))
    }
  }
  return { graph, written, found }
}

import type { GraphFile, GraphNode } from '../Interface/CodeGraph.ts'
import { isTestCode, testAround } from './Nodes.ts'
import { linksInto, type Link } from './Relations.ts'
import { perRevisionOf } from './Revision.ts'

const mostCallersSearched = 12
const mostFiles = 3

/** With no test of its own, the tests of its nearest tested callers, one from each file. */
export const indirectTests = perRevisionOf((view, start: GraphNode): Link[] => {
  if (isTestCode(start)) return []
  const found = new Map<GraphFile, Link>()
  const depths = new Map([[start, 0]])
  let nearest = Infinity
  for (const [node, depth] of depths) {
    if (depth > nearest || found.size >= mostFiles) break
    const links = linksInto(view, node)
    const callers = links.get('called by') ?? links.get('imported by') ?? []
    // A helper in a test file is called by its tests, not tested by them.
    for (const link of links.get('tested by') ?? callers.filter((caller) => testAround(caller.node))) {
      const test = testAround(link.node) ?? link.node
      if (!found.has(test.file)) found.set(test.file, { ...link, node: test, note: `through ${node.qualifiedName}` })
      nearest = depth
    }
    for (const { node: caller } of callers) {
      if (depths.size < mostCallersSearched && caller.kind !== 'Block' && !depths.has(caller))
        depths.set(caller, depth + 1)
    }
  }
  return [...found.values()].slice(0, mostFiles)
})

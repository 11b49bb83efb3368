import { posix } from 'node:path'
import type { FileRead, Search } from '../Detect/Detect.ts'
import type { GraphEntry } from '../Interface/Graph.ts'
import type { Evidence, Finding, Target } from '../Interface/Suggestion.ts'

export interface FallbackScope {
  readonly templates: readonly string[]
  exists(path: string): boolean
}

/** Reads the graph's answer. Only an empty one, from a graph that does not know the file, brings in the fallback. */
export function resolveNeighborhood(
  seen: FileRead | Search,
  entries: readonly GraphEntry[],
  fallback: FallbackScope,
): Finding {
  if (entries.length === 0) return findByName(seen.kind === 'read' ? [seen.path] : seen.declaredIn, fallback)

  const definitions = entries.filter((entry) => entry.role === 'definition')
  if (seen.kind === 'grep' && definitions.length > 1) return { evidence: ['detected', 'exactSymbol'], targets: [] }

  const targets = entries.map(toTarget)
  const evidence: Evidence[] = ['detected', 'uniqueMatch']
  if (entries.some((entry) => entry.symbol !== undefined)) evidence.push('exactSymbol')
  if (targets.some((target) => target.role === 'companion')) evidence.push('provedEdge')
  return { evidence, targets }
}

function toTarget({ path, line, role, reason }: GraphEntry): Target {
  const isLine = line !== undefined && Number.isSafeInteger(line) && line > 0
  return { path, line: isLine ? line : 1, role: role === 'definition' || role === 'doc' ? role : 'companion', reason }
}

function findByName(anchors: readonly string[], { templates, exists }: FallbackScope): Finding {
  const [anchor, ...others] = anchors
  if (anchor === undefined || others.length > 0) return { evidence: ['detected'], targets: [] }

  const { dir, base, name, ext } = posix.parse(anchor)
  const parts: Record<string, string> = { dir: dir || '.', name, ext }
  const paths = templates.map((template) =>
    posix.normalize(template.replace(/\{(\w+)\}/g, (_, key: string) => parts[key]!)),
  )
  const targets = [...new Set(paths)]
    .filter((path) => path !== anchor && exists(path))
    .map((path): Target => ({ path, line: 1, role: 'companion', reason: `companion of ${base}, found by name` }))
  return {
    evidence: targets.length > 0 ? ['detected', 'uniqueMatch', 'sameName'] : ['detected', 'uniqueMatch'],
    targets,
  }
}

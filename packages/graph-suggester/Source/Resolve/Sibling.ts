import { posix } from 'node:path'
import type { Evidence, Finding, Target } from '../Interface/Suggestion.ts'
import type { WorkspacePackage } from '../Workspace/Packages.ts'

export interface SiblingScope {
  readonly limit: number
  readonly readmeNames: readonly string[]
  exists(path: string): boolean
  omit(path: string): boolean
}

/** The packages that go by `name`. Rust and Python write `_` in code for the `-` of a package's name. */
export function packagesNamed(packages: readonly WorkspacePackage[], name: string): WorkspacePackage[] {
  const importsWithUnderscores = (path: string): boolean => path.endsWith('.toml')
  return packages.filter(
    (each) =>
      each.name === name || (importsWithUnderscores(each.manifest.path) && each.name.replaceAll('-', '_') === name),
  )
}

/** The roster, the package's manifest and its dependants', and its README. */
export function resolveSibling(packages: readonly WorkspacePackage[], name: string, scope: SiblingScope): Finding {
  const [own, ...namesakes] = packagesNamed(packages, name)
  if (!own) return { evidence: ['detected'], targets: [] }
  if (namesakes.length > 0) return { evidence: ['detected', 'exactSymbol'], targets: [] }

  const companion = (path: string, line: number, reason: string): Target[] =>
    scope.omit(path) ? [] : [{ path, line, role: 'companion', reason }]
  const isRootPackage = posix.dirname(own.manifest.path) === '.'
  const roster = isRootPackage ? [] : companion(own.roster.path, own.roster.line, 'workspace roster')
  const readmePath = scope.readmeNames
    .map((file) => posix.join(posix.dirname(own.manifest.path), file))
    .find(scope.exists)
  const readme = readmePath ? companion(readmePath, 1, `README of ${own.name}`) : []
  const dependants = packages.flatMap((other) => {
    const sameKind = posix.basename(other.manifest.path) === posix.basename(own.manifest.path)
    const line = other !== own && sameKind ? other.needs(own.name) : undefined
    return line === undefined ? [] : companion(other.manifest.path, line, `depends on ${own.name}`)
  })

  const evidence: Evidence[] = ['detected', 'uniqueMatch', 'exactSymbol']
  if (dependants.length > 0) evidence.push('provedEdge')
  const manifest: Target = { ...own.manifest, role: 'definition', reason: `manifest of ${own.name}` }
  const places = Math.max(0, scope.limit - 1 - roster.length - readme.length)
  return { evidence, targets: [...roster, manifest, ...dependants.slice(0, places), ...readme] }
}

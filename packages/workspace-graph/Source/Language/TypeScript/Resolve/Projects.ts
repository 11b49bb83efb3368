import { posix } from 'node:path'
import type { Layout } from '../../../Interface/Language.ts'
import { asObject, asStrings, readJson } from './Json.ts'
import type { Packages } from './Packages.ts'

/** What a tsconfig says about where modules are. Paths are workspace-relative. */
export interface Project {
  baseUrl?: string
  paths?: { folder: string; patterns: Readonly<Record<string, unknown>> }
  rootDir?: string
  outDir?: string
  declarationDir?: string
  customConditions?: string[]
}

const CONFIG = /(?:^|\/)[jt]sconfig[^/]*\.json$/

/** Reads tsconfigs leniently: a base that is not installed, as in a fresh clone, loses nothing else. */
export class Projects {
  private readonly layout: Layout
  private readonly packages: Packages
  private readonly byFolder = new Map<string, Project[]>()

  constructor(layout: Layout, packages: Packages) {
    this.layout = layout
    this.packages = packages
    const isMain = (path: string): number => Number(/(?:^|\/)[jt]sconfig\.json$/.test(path))
    for (const path of layout.manifests.filter((each) => CONFIG.test(each)).toSorted((a, b) => isMain(b) - isMain(a))) {
      const folder = posix.dirname(path)
      this.byFolder.set(folder, [...this.in(folder), this.read(path, folder, [])])
    }
  }

  /** The projects configured in a folder, `tsconfig.json` first. */
  in(folder: string): readonly Project[] {
    return this.byFolder.get(folder) ?? []
  }

  nearest(folder: string): readonly Project[] {
    return this.byFolder.get(folder) ?? (folder === '.' ? [] : this.nearest(posix.dirname(folder)))
  }

  private read(path: string, configDir: string, heirs: readonly string[]): Project {
    const json = readJson(this.layout, path) ?? {}
    const folder = posix.dirname(path)
    const project: Project = {}
    for (const base of asStrings(json['extends'])) {
      const found = this.locate(base, folder)
      if (found === undefined && base.startsWith('.')) this.layout.report(path, `extends ${base}, which is missing`)
      else if (found === path || heirs.includes(found!)) this.layout.report(path, `extends ${base} in a circle`)
      else if (found !== undefined) Object.assign(project, this.read(found, configDir, [...heirs, path]))
    }
    const options = asObject(json['compilerOptions'])
    const place = (from: string, to: string): string =>
      to.startsWith('${configDir}') ? posix.join(configDir, `.${to.slice(12)}`) : posix.join(from, to)
    for (const key of ['baseUrl', 'rootDir', 'outDir', 'declarationDir'] as const) {
      if (typeof options[key] === 'string') project[key] = place(folder, options[key]).replace(/\/$/, '')
    }
    if (options['paths']) {
      const upward = posix.relative(`/${project.baseUrl ?? folder}`, `/${configDir}`) || '.'
      const patterns = Object.entries(asObject(options['paths'])).map(([pattern, targets]) => [
        pattern,
        asStrings(targets).map((target) => target.replace('${configDir}', upward)),
      ])
      project.paths = { folder, patterns: Object.fromEntries(patterns) }
    }
    if (options['customConditions']) project.customConditions = asStrings(options['customConditions'])
    return project
  }

  /** Only a base inside the workspace can say where the workspace's files are. */
  private locate(base: string, folder: string): string | undefined {
    const owner = base.startsWith('.') ? undefined : this.packages.named(base, folder)
    const path = owner
      ? posix.join(owner.folder, base.slice(owner.name.length))
      : base.startsWith('.') && posix.join(folder, base)
    if (!path) return undefined
    return [path, `${path}.json`, `${path}/tsconfig.json`].find((each) => this.layout.read(each) !== undefined)
  }
}

/** Where `paths` sends a specifier: an exact pattern wins, then the longest prefix. */
export function mappedPaths({ paths, baseUrl }: Project, specifier: string): string[] {
  if (!paths) return []
  const [pattern] = Object.keys(paths.patterns)
    .filter((each) => starOf(each, specifier) !== undefined)
    .toSorted((one, other) => prefixLength(other) - prefixLength(one))
  if (pattern === undefined) return []
  const star = starOf(pattern, specifier)!
  return asStrings(paths.patterns[pattern]).map((target) =>
    posix.join(
      baseUrl ?? paths.folder,
      target.replace('*', () => star),
    ),
  )
}

function prefixLength(pattern: string): number {
  return pattern.includes('*') ? pattern.indexOf('*') : Number.MAX_SAFE_INTEGER
}

function starOf(pattern: string, specifier: string): string | undefined {
  const [prefix = '', suffix] = pattern.split('*')
  if (suffix === undefined) return pattern === specifier ? '' : undefined
  const fits =
    specifier.length >= prefix.length + suffix.length && specifier.startsWith(prefix) && specifier.endsWith(suffix)
  return fits ? specifier.slice(prefix.length, specifier.length - suffix.length) : undefined
}

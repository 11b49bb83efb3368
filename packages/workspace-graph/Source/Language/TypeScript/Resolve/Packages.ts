import { createRequire } from 'node:module'
import { posix } from 'node:path'
import { exports as resolveExports, imports as resolveImports } from 'resolve.exports'
import type { Layout } from '../../../Interface/Language.ts'
import { asObject, asStrings, readJson, type JsonObject } from './Json.ts'

export interface Package {
  name: string
  folder: string
  json: JsonObject
}

const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies']

/** The workspace's own packages, known from their manifests whether or not they are installed or built. */
export class Packages {
  private readonly byFolder = new Map<string, Package>()
  private readonly byName: Map<string, Package[]>
  private readonly members = new Set<Package>()

  constructor(layout: Layout) {
    const rosters: [string, string[]][] = []
    for (const path of layout.manifests) {
      const folder = posix.dirname(path)
      const name = posix.basename(path)
      if (name === 'pnpm-workspace.yaml') rosters.push([folder, pnpmRoster(layout, path)])
      else if (name === 'lerna.json') rosters.push([folder, asStrings(readJson(layout, path)?.['packages'])])
      else if (name === 'package.json') {
        const json = readJson(layout, path) ?? {}
        this.byFolder.set(folder, { name: asStrings(json['name'])[0] ?? '', folder, json })
        rosters.push([folder, asStrings(asObject(json['workspaces'])['packages'] ?? json['workspaces'])])
      }
    }
    this.byName = Map.groupBy(this.byFolder.values(), ({ name }) => name)
    for (const [root, globs] of rosters) if (globs.length > 0) this.enrol(root, globs)
  }

  nearest(folder: string): Package | undefined {
    return this.byFolder.get(folder) ?? (folder === '.' ? undefined : this.nearest(posix.dirname(folder)))
  }

  /** The nearest package, if it has this dependency. */
  nearestUsing(dependency: string, folder: string): Package | undefined {
    const own = this.nearest(folder)
    return DEPENDENCY_FIELDS.some((field) => dependency in asObject(own?.json[field])) ? own : undefined
  }

  /** The workspace package that a specifier names from a folder: the importer's own, a linked one, or a member. */
  named(specifier: string, from: string): Package | undefined {
    const name = /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? ''
    const own = this.nearest(from)
    if (own?.name === name) return own
    const range = DEPENDENCY_FIELDS.flatMap((field) => asStrings(asObject(own?.json[field])[name]))[0] ?? ''
    const link = /^(?:file:|link:|portal:|workspace:(?=\.))(.+?)\/?$/.exec(range)?.[1]
    const linked = link === undefined ? undefined : this.byFolder.get(posix.join(own!.folder, link))
    if (linked) return { ...linked, name }
    if (range.startsWith('npm:')) return undefined
    const realName = /^workspace:(.+)@/.exec(range)?.[1] ?? name
    const candidates = (this.byName.get(realName) ?? []).filter(
      (each) => this.members.has(each) || range.startsWith('workspace:'),
    )
    const shared = (each: Package): number => -posix.relative(`/${from}`, `/${each.folder}`).split('../').length
    const [nearest] = candidates.toSorted((one, other) => shared(other) - shared(one))
    return nearest && { ...nearest, name }
  }

  private enrol(root: string, globs: readonly string[]): void {
    const picomatch = createRequire(import.meta.url)('picomatch') as typeof import('picomatch')
    const tidy = (glob: string): string => posix.normalize(glob.replace(/^!/, '')).replace(/\/$/, '')
    const ignore = globs.filter((glob) => glob.startsWith('!')).map(tidy)
    const isListed = picomatch(['.', ...globs.filter((glob) => !glob.startsWith('!')).map(tidy)], { ignore })
    for (const each of this.byFolder.values()) {
      const path = posix.relative(`/${root}`, `/${each.folder}`)
      if (path === '' || isListed(path)) this.members.add(each)
    }
  }
}

function pnpmRoster(layout: Layout, path: string): string[] {
  const yaml = createRequire(import.meta.url)('yaml') as typeof import('yaml')
  try {
    return asStrings(asObject(yaml.parse(layout.read(path) ?? ''))['packages'])
  } catch (error) {
    layout.report(path, (error as Error).message.split('\n')[0]!)
    return []
  }
}

/** Every file that a package offers for `.`, `./sub` or `#own`, those nearest to source first. */
export function targetsOf({ json }: Package, entry: string, customConditions: readonly string[]): string[] {
  const isOwn = entry.startsWith('#')
  if (!isOwn && json['exports'] == null) {
    return entry === '.'
      ? [...['source', 'types', 'typings', 'module', 'main'].flatMap((key) => asStrings(json[key])), 'index']
      : [entry]
  }
  const resolve = isOwn ? resolveImports : resolveExports
  const tries = [['source', 'development', ...customConditions], ['types'], [], ['require']]
  return tries.flatMap((conditions) => {
    try {
      return resolve({ name: '\0', ...json }, entry, { conditions, require: conditions[0] === 'require' }) ?? []
    } catch {
      // It throws to say that nothing matches.
      return []
    }
  })
}

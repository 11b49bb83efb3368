import { createRequire, isBuiltin } from 'node:module'
import { join, posix, relative, sep } from 'node:path'
import type { ResolverFactory } from 'oxc-resolver'
import type { Layout, Resolution, Resolver } from '../../../Interface/Language.ts'
import { Packages, targetsOf, type Package } from './Packages.ts'
import { mappedPaths, Projects } from './Projects.ts'

const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts', '.d.ts', '.vue', '.svelte']
const SOURCES_OF: Readonly<Record<string, string[]>> = {
  '.js': ['.ts', '.tsx', '.js', '.jsx', '.d.ts'],
  '.jsx': ['.tsx', '.jsx'],
  '.mjs': ['.mts', '.mjs', '.d.mts'],
  '.cjs': ['.cts', '.cjs', '.d.cts'],
}
const BUILT_ENDING = /(?:\.d)?\.[cm]?[jt]sx?$/
const BUILD_FOLDER = /^(?:(?:dist|lib|build|out|output|target|esm?|cjs|types|dts)\/)+/i

export function createResolver(layout: Layout): Resolver {
  const resolver = new ModuleResolver(layout)
  const known = new Map<string, Resolution>()
  return (specifier, fromPath) => {
    const folder = posix.dirname(fromPath)
    const key = `${folder}\0${specifier}`
    if (!known.has(key)) known.set(key, resolver.resolve(specifier.replace(/\?.*/, ''), folder))
    return known.get(key)!
  }
}

/** Answers from the index and the manifests where it can, and asks oxc-resolver about what is on disk beside them. */
class ModuleResolver {
  private readonly layout: Layout
  private readonly packages: Packages
  private readonly projects: Projects
  private disk: ResolverFactory | undefined

  constructor(layout: Layout) {
    this.layout = layout
    this.packages = new Packages(layout)
    this.projects = new Projects(layout, this.packages)
  }

  resolve(specifier: string, folder: string): Resolution {
    if (/^\.\.?(?:\/|$)/.test(specifier)) return this.relative(specifier, folder)
    const projects = this.projects.nearest(folder)
    const mapped = projects.flatMap((project) => mappedPaths(project, specifier))
    const based = projects.flatMap(({ baseUrl }) => (baseUrl === undefined ? [] : posix.join(baseUrl, specifier)))
    const found = this.first(mapped) ?? (isBuiltin(specifier) ? undefined : this.first(based))
    if (found) return [found]
    if (isBuiltin(specifier)) return 'outside'

    // SvelteKit writes this alias only into a tsconfig that it generates.
    const kit = /^\$lib(?:\/|$)/.test(specifier) && this.packages.nearestUsing('@sveltejs/kit', folder)
    if (kit) return this.relative(`./src/${specifier.slice(1)}`, kit.folder)

    const isOwn = specifier.startsWith('#')
    const owner = isOwn ? this.packages.nearest(folder) : this.packages.named(specifier, folder)
    if (!owner) return /^[@~]\//.test(specifier) && posix.extname(specifier) === '' ? 'missing' : 'outside'
    // A package of the same name that was installed from a registry is not the workspace's.
    if (this.onDisk(specifier, folder)?.split('/').includes('node_modules')) return 'outside'
    const conditions = projects.flatMap(({ customConditions = [] }) => customConditions)
    const targets = targetsOf(owner, isOwn ? specifier : `.${specifier.slice(owner.name.length)}`, conditions)
    const paths = targets.map((target) => posix.join(owner.folder, target))
    const source = this.first(paths.flatMap((path) => this.configuredSources(owner, path))) ?? this.first(paths)
    const guessed = source ?? this.first(paths.flatMap((path) => usualSources(owner, path)))
    if (guessed) return [guessed]
    return paths.some((path) => /\.(?:json|css|node|wasm)$/.test(path)) ? 'outside' : 'missing'
  }

  private relative(specifier: string, folder: string): Resolution {
    const path = posix.join(folder, specifier)
    const found = /(?:^|\/)\.{0,2}$/.test(specifier) ? this.inFolder(path) : this.first([path])
    if (found) return [found]
    const owner = this.packages.nearest(path.startsWith('..') ? '.' : path)
    const built = owner && this.first(this.configuredSources(owner, path))
    if (built) return [built]
    const onDisk = this.onDisk(specifier, folder)
    if (onDisk !== undefined) return this.layout.has(onDisk) ? [onDisk] : 'outside'
    // The index does not follow assets, so whether one exists is not its to say.
    return /\.(?![cm]?[jt]sx?$|vue$|svelte$)(?:json|s?css|less|svg|png|jpe?g|gif|webp|wasm|node|html|txt)$/.test(path)
      ? 'outside'
      : 'missing'
  }

  private first(paths: readonly string[]): string | undefined {
    for (const path of paths) {
      const found = this.asFile(path) ?? this.inFolder(path)
      if (found) return found
    }
    return undefined
  }

  private asFile(path: string): string | undefined {
    const ending = posix.extname(path)
    const stem = path.slice(0, path.length - ending.length)
    const has = (candidate: string): boolean => this.layout.has(candidate)
    return (
      SOURCES_OF[ending]?.map((each) => stem + each).find(has) ??
      ['', ...EXTENSIONS].map((each) => path + each).find(has)
    )
  }

  private inFolder(path: string): string | undefined {
    const folder = path.replace(/\/$/, '')
    const owner = this.packages.nearest(folder.startsWith('..') ? '.' : folder)
    const main = owner?.folder === folder ? owner.json['main'] : undefined
    return (
      (typeof main === 'string' ? this.asFile(posix.join(folder, main)) : undefined) ??
      this.asFile(posix.join(folder, 'index'))
    )
  }

  /** Where the package's tsconfigs say that a built file comes from. */
  private configuredSources(owner: Package, path: string): string[] {
    return this.projects.in(owner.folder).flatMap(({ rootDir, outDir, declarationDir }) =>
      [outDir, declarationDir].flatMap((output) => {
        if (output === undefined || !path.startsWith(`${output}/`)) return []
        const roots = rootDir === undefined ? [posix.join(owner.folder, 'src'), owner.folder] : [rootDir]
        return roots.map((root) => posix.join(root, path.slice(output.length + 1).replace(BUILT_ENDING, '')))
      }),
    )
  }

  private onDisk(specifier: string, folder: string): string | undefined {
    if (!this.disk) {
      const oxc = createRequire(import.meta.url)('oxc-resolver') as typeof import('oxc-resolver')
      this.disk = new oxc.ResolverFactory({
        extensions: [...EXTENSIONS, '.json'],
        extensionAlias: { ...SOURCES_OF },
        conditionNames: ['node', 'import', 'require', 'types'],
        nodePath: false,
      })
    }
    const { root } = this.layout
    const { path } = this.disk.sync(join(root, folder), specifier)
    return path && relative(root, path).split(sep).join('/')
  }
}

/** Where a bundler's input usually is, given its output. */
function usualSources({ folder }: Package, path: string): string[] {
  const inside = posix.relative(`/${folder}`, `/${path}`)
  const stem = inside.replace(BUILD_FOLDER, '').replace(BUILT_ENDING, '')
  return ['src', 'source', 'Source', 'lib', '.'].map((root) => posix.join(folder, root, stem))
}

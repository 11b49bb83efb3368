import { posix } from 'node:path'
import type { Layout, Resolution, Resolver } from '../../Interface/Language.ts'
import { STANDARD_MODULES } from './StandardModules.ts'

/** Starts the specifier of a name that may be a submodule, as `b` in `from a import b`. It is no fault if it is not. */
export const PERHAPS = '?'

const join = (folder: string, name: string): string => (folder && name ? `${folder}/${name}` : folder || name)
const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')))

/** Where a project may keep its packages, relative to its manifest. */
const SOURCE_FOLDERS = ['', 'src']
const DECLARED_FOLDER = /^\s*(?:where|from|pythonpath|python-source|package[-_]dir)\s*=[\s[{"'=:]*([\w./-]+)/gm

/** Finds modules as Python would, with each project's source folders on its path. */
export function createPythonResolver(layout: Layout): Resolver {
  const rootName = posix.basename(layout.root.replaceAll('\\', '/'))
  const projects = projectFolders(layout)
  let folders: Set<string> | undefined
  const searchPaths = new Map<string, string[]>()

  const isPackage = (folder: string): boolean =>
    layout.has(join(folder, '__init__.py')) || layout.has(join(folder, '__init__.pyi'))

  const fileOf = (path: string): string | undefined =>
    [join(path, '__init__.py'), `${path}.py`, join(path, '__init__.pyi'), `${path}.pyi`].find((file) =>
      layout.has(file),
    )

  /** A folder with no `__init__.py` is a package all the same, and is known by where that file would be. */
  const moduleAt = (path: string): string[] | undefined => {
    const file = fileOf(path)
    if (file !== undefined) return [file]
    return (folders ??= sourceFolders(layout)).has(path) ? [join(path, '__init__.py')] : undefined
  }

  /** The folders above a file that are not inside a package, nearest first, each with its source folders. */
  const searchPathOf = (folder: string): string[] => {
    let found = searchPaths.get(folder)
    if (found === undefined) {
      found = []
      for (let at = folder; ; at = parentOf(at)) {
        if (projects.has(at)) found.push(...projects.get(at)!)
        else if (isPackage(at)) found.length = 0
        else found.push(...SOURCE_FOLDERS.map((source) => join(at, source)))
        if (at === '') break
      }
      searchPaths.set(folder, found)
    }
    return found
  }

  const relative = (dots: number, path: string, fromPath: string): Resolution => {
    let folder = fromPath
    for (let step = 0; step < dots; step++) {
      if (folder === '') return 'outside'
      folder = parentOf(folder)
    }
    if (path === '') return [isPackage(folder) ? fileOf(folder)! : join(folder, '__init__.py')]
    return moduleAt(join(folder, path)) ?? 'missing'
  }

  const absolute = (path: string, fromPath: string): Resolution => {
    const top = path.split('/', 1)[0]!
    const inside = (folder: string): Resolution => moduleAt(join(folder, path)) ?? 'missing'
    const holdsTop = (folder: string): boolean => fileOf(join(folder, top)) !== undefined
    if (top === rootName && isPackage('') && !holdsTop('')) return moduleAt(path.slice(top.length + 1)) ?? 'missing'

    // A stray `types.py` must not pass for the standard module: only the importer's own package may take such a name.
    const isStandard = STANDARD_MODULES.has(top)
    const near = searchPathOf(parentOf(fromPath))
    const nearest = near.find((folder) =>
      isStandard ? fromPath.startsWith(`${join(folder, top)}/`) && holdsTop(folder) : holdsTop(folder),
    )
    if (nearest !== undefined)
      return fileOf(join(nearest, top)) === fromPath && !isPackage(join(nearest, top)) ? 'outside' : inside(nearest)
    if (isStandard) return 'outside'

    const far = [...new Set([...projects.values()].flat())]
    const owners = far.filter((folder) => isPackage(join(folder, top)))
    if (owners.length === 1) return inside(owners[0]!)
    if (owners.length > 1) return []
    for (const folder of [...near, ...far]) {
      const portion = moduleAt(join(folder, path))
      if (portion !== undefined && (path !== top || !layout.has(portion[0]!))) return portion
    }
    return 'outside'
  }

  const resolve: Resolver = (specifier, fromPath) => {
    if (specifier.startsWith(PERHAPS)) {
      const found = resolve(specifier.slice(PERHAPS.length), fromPath)
      return found === 'missing' ? 'outside' : found
    }
    const dots = /^\.*/.exec(specifier)![0].length
    const path = specifier.slice(dots).replaceAll('.', '/')
    return dots > 0 ? relative(dots, path, fromPath) : absolute(path, fromPath)
  }
  return resolve
}

/** Every folder with Python source somewhere in it. */
function sourceFolders(layout: Layout): Set<string> {
  const folders = new Set(layout.filesOfPackage('').flatMap((path) => (path.endsWith('.py') ? parentOf(path) : [])))
  for (const folder of folders) folders.add(parentOf(folder))
  return folders
}

/** Each folder with a manifest, and the folders that it puts on the path. */
function projectFolders(layout: Layout): Map<string, string[]> {
  const projects = new Map<string, string[]>()
  for (const manifest of layout.manifests) {
    if (!PYTHON_MANIFESTS.test(posix.basename(manifest))) continue
    const folder = parentOf(manifest)
    const declared = [...(layout.read(manifest) ?? '').matchAll(DECLARED_FOLDER)].map((match) =>
      posix.normalize(match[1]!).replace(/^\.$|\/$/, ''),
    )
    const sources = [...declared, ...SOURCE_FOLDERS].map((source) => join(folder, source))
    projects.set(folder, [...new Set([...(projects.get(folder) ?? []), ...sources])])
  }
  return projects
}

export const PYTHON_MANIFESTS = /^(?:pyproject\.toml|setup\.cfg)$/

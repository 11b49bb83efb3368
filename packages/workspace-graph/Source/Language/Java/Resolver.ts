import { posix } from 'node:path'
import type { Layout, Resolver } from '../../Interface/Language.ts'

/** A specifier is `a.b.*` for a package, `*` for the unnamed package, or `a.b.C` for the file of one class. */
export function createJavaResolver(layout: Layout): Resolver {
  const packages = new Map<string, Map<string, string[]>>()
  const listings = new Map<string, string[]>()

  const byFileName = (packageName: string): Map<string, string[]> => {
    if (!packages.has(packageName)) {
      const files = layout.filesOfPackage(packageName).filter(isJava)
      packages.set(
        packageName,
        Map.groupBy(files, (path) => posix.basename(path, '.java')),
      )
    }
    return packages.get(packageName)!
  }

  return (specifier, fromPath) => {
    const home = posix.dirname(fromPath)
    if (specifier === '*') {
      return layout.filesIn(home === '.' ? '' : home).filter((path) => isJava(path) && layout.packageOf(path) === '')
    }
    const dot = specifier.lastIndexOf('.')
    const classes = byFileName(specifier.slice(0, dot))
    if (classes.size === 0) return 'outside'
    if (!specifier.endsWith('*')) {
      // A class that its package lacks is generated, or comes from a dependency that shares the package.
      const copies = classes.get(specifier.slice(dot + 1))
      return copies ? nearest(copies, home) : 'outside'
    }
    const key = `${specifier}\n${home}`
    if (!listings.has(key))
      listings.set(
        key,
        [...classes.values()].flatMap((copies) => nearest(copies, home)),
      )
    return listings.get(key)!
  }
}

function isJava(path: string): boolean {
  return path.endsWith('.java')
}

/** Of several projects' classes of one name, the one in the closest folder. Where two are as close, neither. */
function nearest(copies: readonly string[], home: string): readonly string[] {
  for (let folder = home; copies.length > 1; folder = posix.dirname(folder)) {
    const inside = folder === '.' ? copies : copies.filter((path) => path.startsWith(`${folder}/`))
    if (inside.length > 0) return inside.length === 1 ? inside : []
  }
  return copies
}

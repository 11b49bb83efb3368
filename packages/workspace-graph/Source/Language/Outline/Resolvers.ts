import { posix } from 'node:path'
import type { Layout, Resolution, Resolver } from '../../Interface/Language.ts'

function beside(layout: Layout, fromPath: string, name: string): Resolution | undefined {
  const path = posix.join(posix.dirname(fromPath), name)
  return !name.startsWith('/') && layout.has(path) ? [path] : undefined
}

/** The search path is the build's secret. A file counts if it is the only one in the usual folders above `fromPath`. */
function onSearchPath(layout: Layout, fromPath: string, name: string, folders: readonly string[]): Resolution {
  const found = new Set<string>()
  for (let above = fromPath; above !== '.' && !name.startsWith('/');) {
    above = posix.dirname(above)
    for (const folder of folders) found.add(posix.join(above, folder, name))
  }
  const files = [...found].filter((path) => layout.has(path))
  return files.length === 1 ? files : 'outside'
}

/** A specifier keeps its `<…>`, and loses its quotes. */
export function resolveHeader(layout: Layout): Resolver {
  return (specifier, fromPath) =>
    specifier.startsWith('<')
      ? onSearchPath(layout, fromPath, specifier.slice(1, -1), ['include'])
      : (beside(layout, fromPath, specifier) ?? onSearchPath(layout, fromPath, specifier, ['', 'include', 'src']))
}

/** The specifier of a `require_relative` starts with a dot. */
export function resolveRuby(layout: Layout): Resolver {
  return (specifier, fromPath) => {
    const name = specifier.endsWith('.rb') ? specifier : `${specifier}.rb`
    if (specifier.startsWith('.')) return beside(layout, fromPath, name) ?? 'missing'
    return onSearchPath(layout, fromPath, name, ['lib', 'spec', 'test'])
  }
}

/** What is not there may be installed or generated, as `vendor/autoload.php` is. */
export function resolvePhp(layout: Layout): Resolver {
  return (specifier, fromPath) => beside(layout, fromPath, specifier) ?? 'outside'
}

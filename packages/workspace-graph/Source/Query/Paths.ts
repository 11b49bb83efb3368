import { realpathSync, existsSync } from 'node:fs'
import { isAbsolute, posix, relative } from 'node:path'
import type { GraphFile } from '../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../Interface/WorkspaceView.ts'
import { bestFirst, remoteness } from './Nodes.ts'
import { perRevision } from './Revision.ts'

/** How many of its files a group of neighbors names. */
export const mostPaths = 60

/** A path as people write it, as the graph writes it. The root is ''; a path outside starts with `..`. */
export function workspacePath({ root, graph }: WorkspaceView, path: string): string {
  if (graph.file(path)) return path
  let inside = isAbsolute(path) ? relative(root, path) : path
  // The root is real, but its caller may know it through a link.
  if (inside.startsWith('..') && isAbsolute(path) && existsSync(path)) inside = relative(root, realpathSync(path))
  return posix.normalize(inside.replaceAll('\\', '/')).replace(/^\.\/?$|\/$/, '')
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/(?<=.)(\.d)?\.[^.]*$/, '')
}

/** Every indexed file in and below a folder. */
export function filesUnder({ graph }: WorkspaceView, folder: string): readonly GraphFile[] {
  const files = graph.files()
  // `0` is the character after `/`.
  return folder === '' ? files : files.slice(firstFrom(files, `${folder}/`), firstFrom(files, `${folder}0`))
}

function firstFrom(files: readonly GraphFile[], path: string): number {
  let low = 0
  for (let high = files.length; low < high;) {
    const middle = (low + high) >>> 1
    if (files[middle]!.path < path) low = middle + 1
    else high = middle
  }
  return low
}

const filesByStem = perRevision(({ graph }) => Map.groupBy(graph.files(), (file) => stemOf(file.path).toLowerCase()))

/** The file at this path, or else those whose path ends so, with or without the extension. Likeliest first. */
export function filesMatching(view: WorkspaceView, text: string): GraphFile[] {
  const path = workspacePath(view, text)
  const exact = view.graph.file(path)
  if (exact) return [exact]
  const byStem = filesByStem(view)
  const ending = `/${path.toLowerCase()}`
  const whole = (byStem.get(stemOf(ending)) ?? []).filter((file) => `/${file.path.toLowerCase()}`.endsWith(ending))
  // An import of `./a.js` means `a.ts`.
  const bare = ending.replace(/\.[cm]?jsx?$/, '')
  const found =
    whole.length > 0
      ? whole
      : (byStem.get(posix.basename(bare)) ?? []).filter((file) =>
          `/${posix.join(folderOf(file.path), stemOf(file.path))}`.toLowerCase().endsWith(bare),
        )
  return bestFirst(
    found,
    (file) => Number(file.path.includes(path)) * 20 - remoteness(file) * 10 - file.path.split('/').length,
  )
}

const folders = perRevision(({ graph }) => {
  const all = new Set<string>()
  for (const file of graph.files()) {
    for (let folder = folderOf(file.path); folder !== '' && !all.has(folder); folder = folderOf(folder)) all.add(folder)
  }
  return Map.groupBy(all, (folder) => posix.basename(folder))
})

/** The folder at this path, or else the only one whose path ends so. */
export function folderMatching(view: WorkspaceView, text: string): string | undefined {
  const path = workspacePath(view, text)
  if (path === '' || filesUnder(view, path).length > 0) return path
  const found = (folders(view).get(posix.basename(path)) ?? []).filter((folder) => folder.endsWith(`/${path}`))
  return found.length === 1 ? found[0] : undefined
}

import { posix } from 'node:path'
import type { Layout } from '../../Interface/Language.ts'

/** A `go.mod` or `go.work`. */
export interface Manifest {
  folder: string
  /** The module's path; '' for a `go.work`. */
  module: string
  /** The folders that a `go.work` uses. */
  uses: string[]
  /** By module path, the folder that replaces it; undefined where another module does. */
  replacements: Map<string, string | undefined>
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

export function joinFolder(folder: string, relative: string): string {
  return posix.join(folder, relative).replace(/^\.\/?$|\/$/, '')
}

/** The manifests of one base name, by folder. */
export function readManifests(layout: Layout, name: 'go.mod' | 'go.work'): Map<string, Manifest> {
  const manifests = new Map<string, Manifest>()
  for (const path of layout.manifests.filter((each) => posix.basename(each) === name)) {
    const manifest = parse(folderOf(path), layout.read(path) ?? '')
    if (name === 'go.mod' && manifest.module === '') layout.report(path, 'it has no module line')
    manifests.set(manifest.folder, manifest)
  }
  return manifests
}

function parse(folder: string, text: string): Manifest {
  const manifest: Manifest = { folder, module: '', uses: [], replacements: new Map() }
  let block: string | undefined
  for (const line of text.split(/\r\n?|\n/)) {
    const words = (line.replace(/\/\/.*/, '').match(/"[^"]*"|=>|[()]|[^\s()]+/g) ?? []).map((word) =>
      word.replace(/^["`]|["`]$/g, '').replaceAll('\\', '/'),
    )
    if (words.at(-1) === ')') block = undefined
    else if (words[1] === '(') block = words[0]
    else {
      const [verb, subject, ...rest] = block ? [block, ...words] : words
      if (subject === undefined) continue
      if (verb === 'module') manifest.module = subject
      if (verb === 'use') manifest.uses.push(joinFolder(folder, subject))
      if (verb !== 'replace') continue
      const target = rest[rest.indexOf('=>') + 1] ?? ''
      manifest.replacements.set(subject, /^\.\.?(\/|$)/.test(target) ? joinFolder(folder, target) : undefined)
    }
  }
  return manifest
}

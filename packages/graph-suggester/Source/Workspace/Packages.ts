import { readFile, stat } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { glob } from 'tinyglobby'
import { decodeText } from '../../../../plugin-kit/Source/Decode.ts'
import { messageOf } from '../../../../plugin-kit/Source/Text.ts'
import type { Place } from '../Interface/Graph.ts'
import { ecosystems, type Ecosystem } from './Ecosystems.ts'
import { isFile } from './Paths.ts'

export interface WorkspacePackage {
  readonly name: string
  /** Where the workspace file lists it. */
  readonly roster: Place
  /** Where its manifest names it. */
  readonly manifest: Place
  /** The line of its manifest that names a dependency; undefined for a package that it does not need. */
  needs(name: string): number | undefined
}

export type OnUnreadable = (path: string, cause: string) => void

const largestManifest = 1024 * 1024

/** The packages that the root's workspace files list. A file that cannot be understood is reported and left out. */
export async function scanPackages(root: string, onUnreadable: OnUnreadable): Promise<WorkspacePackage[]> {
  const byManifest = new Map<string, WorkspacePackage>()
  for (const ecosystem of ecosystems) {
    for (const found of await scanEcosystem(root, ecosystem, onUnreadable)) {
      if (!byManifest.has(found.manifest.path)) byManifest.set(found.manifest.path, found)
    }
  }
  return [...byManifest.values()]
}

async function scanEcosystem(root: string, kind: Ecosystem, onUnreadable: OnUnreadable): Promise<WorkspacePackage[]> {
  async function load<Value>(path: string, parse: (text: string) => Value): Promise<[Value, string] | []> {
    if (!isFile(root, path)) return []
    try {
      if ((await stat(join(root, path))).size > largestManifest) throw new Error('larger than 1 MiB')
      const text = decodeText(await readFile(join(root, path)))?.replace(/\r\n?/g, '\n')
      if (text === undefined) throw new Error('not a text file')
      return [parse(text), text]
    } catch (error) {
      onUnreadable(path, messageOf(error).split('\n')[0]!)
      return []
    }
  }

  const [members, rosterText = ''] = await load(kind.roster, kind.members)
  if (!members) return []
  const manifestOf = (member: string): string => posix.join(member, kind.manifest)
  const excluded = members.filter((member) => member.startsWith('!')).map((member) => manifestOf(member.slice(1)))
  const options = { cwd: root, ignore: ['**/node_modules/**', ...excluded], followSymbolicLinks: false }

  // The root's own package belongs to its workspace whether listed or not.
  const listedAt = new Map([[kind.manifest, 1]])
  for (const member of members.filter((each) => !/^(?:[!/]|\.\.)/.test(posix.normalize(each)))) {
    const line = lineOf(rosterText, member, /^\W*(?:packages|workspaces|members|use)\b/m)
    for (const path of (await glob(manifestOf(member), options)).sort())
      if (!listedAt.has(path)) listedAt.set(path, line)
  }

  const loaded = [...listedAt].map(async ([path, line]): Promise<WorkspacePackage[]> => {
    const [manifest, text = ''] = await load(path, kind.read)
    if (!manifest) return []
    const name = manifest.name ?? ''
    const needs = (other: string): number | undefined =>
      manifest.dependencies.includes(other) ? lineOf(text, other, /dependenc|^require\b/im) : undefined
    return [{ name, roster: { path: kind.roster, line }, manifest: { path, line: lineOf(text, name) }, needs }]
  })
  return (await Promise.all(loaded)).flat()
}

/** The first line that holds `word` whole, at or after `section` where the text has one. */
function lineOf(text: string, word: string, section?: RegExp): number {
  const from = Math.max(0, section ? text.search(section) : 0)
  for (let at = word ? text.indexOf(word, from) : -1; at >= 0; at = text.indexOf(word, at + 1)) {
    const isWhole = !/[\w@/-]/.test(`${text[at - 1] ?? ''}${text[at + word.length] ?? ''}`)
    if (isWhole) return text.slice(0, at).split('\n').length
  }
  return 1
}

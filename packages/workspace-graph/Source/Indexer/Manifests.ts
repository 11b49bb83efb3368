import { join } from 'node:path'
import { UNSETTLED, type Found } from '../Discover/Inspect.ts'
import { readText, versionOf } from '../Discover/ReadFile.ts'

/** The files that change what a specifier means. Only a change of their text counts. */
export class Manifests {
  private readonly root: string
  private readonly known = new Map<string, { stamp: string; version: string }>()

  constructor(root: string) {
    this.root = root
  }

  get paths(): string[] {
    return [...this.known.keys()]
  }

  /** Takes in what a scan found at a manifest's path. @returns whether it came, went or changed. */
  compare(path: string, found: Found | undefined): boolean {
    if (!found || found.refusal) return this.known.delete(path)
    const old = this.known.get(path)
    if (found.stamp !== UNSETTLED && found.stamp === old?.stamp) return false
    const read = readText(join(this.root, path), Infinity)
    const version = 'text' in read ? versionOf(read.text) : read.reason
    this.known.set(path, { stamp: found.stamp, version })
    return version !== old?.version
  }
}

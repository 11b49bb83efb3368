import { existsSync, readdirSync, statSync } from 'node:fs'
import { join, parse } from 'node:path'
import { playformPath } from '../../../../plugin-kit/Source/Home.ts'
import { messageOf } from '../../../../plugin-kit/Source/Text.ts'
import { keyOf } from '../Hash.ts'
import { DamagedFileError, listFolder, removeFolder, sweep } from './Durable.ts'
import type { Manifest } from './Format.ts'
import { withLock } from './Lock.ts'
import { NewerFormatError, readManifest, Run, type Progress } from './Run.ts'

const RUN_ID = /^[\p{L}\p{N}-]+-[0-9a-f]{8}$/u

export type RunListing =
  | ({ id: string; bytes: number; path: string; objective: string; report: boolean } & Progress)
  | { id: string; bytes: number; error: string }

/** Where runs live unless `outputDir` says otherwise. */
export function defaultRoot(): string {
  return playformPath('long-source')
}

/** Results answer one objective, so the same source under another objective is another run. */
export function runId(path: string, objective: string): string {
  const words = parse(path)
    .name.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['source']
  return `${Array.from(words.join('-')).slice(0, 24).join('')}-${keyOf(path, objective).slice(0, 8)}`
}

/** The part of a run's id that comes from its source's name. */
export function stemOf(id: string): string {
  return id.slice(0, -8)
}

/** A crash before the first run.json leaves only the snapshot, a copy of the source that must stay removable. */
function holdsRun(folder: string): boolean {
  if (existsSync(join(folder, 'run.json'))) return true
  return listFolder(join(folder, 'snapshot')).some((name) => /^[0-9a-f]{16}\.txt$/.test(name))
}

/** An `outputDir` may hold the user's own folders too; only those with a run's name and files are ours. */
export function runIds(root: string): string[] {
  return listFolder(root).filter((id) => RUN_ID.test(id) && holdsRun(join(root, id)))
}

function manifestIfReadable(folder: string): Manifest | undefined {
  try {
    return readManifest(folder)
  } catch (error) {
    if (error instanceof DamagedFileError || error instanceof NewerFormatError) return undefined
    throw error
  }
}

/** The runs of one source, the last registered first. */
export function runsOf(root: string, path: string): Run[] {
  const stem = stemOf(runId(path, ''))
  return runIds(root)
    .filter((id) => id.startsWith(stem))
    .flatMap((id) => {
      const manifest = manifestIfReadable(join(root, id))
      return manifest?.path === path ? [new Run(join(root, id), manifest)] : []
    })
    .toSorted((a, b) => b.manifest.registeredAt.localeCompare(a.manifest.registeredAt))
}

function sizeOf(folder: string): number {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, file) => sum + (statSync(join(file.parentPath, file.name), { throwIfNoEntry: false })?.size ?? 0), 0)
}

export function listRuns(root: string): RunListing[] {
  return runIds(root).map((id) => {
    let bytes = 0
    try {
      bytes = sizeOf(join(root, id))
      const run = new Run(join(root, id))
      const { path, objective } = run.manifest
      return { id, path, objective, ...run.progress(), report: run.report() !== undefined, bytes }
    } catch (error) {
      return { id, bytes, error: messageOf(error) }
    }
  })
}

/** Refuses while the run's source is being worked on. */
export async function deleteRun(root: string, id: string): Promise<void> {
  if (!runIds(root).includes(id)) throw new Error(`there is no run ${id} in ${root}`)
  const folder = join(root, id)
  await withLock(root, manifestIfReadable(folder)?.path ?? folder, () => removeFolder(folder))
  // An earlier deletion may have been cut short.
  await sweep(root)
}

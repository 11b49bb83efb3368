import { hash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { cacheFolder } from './Paths.ts'

/** A folder that `fill` makes once for each `key`. It appears whole or not at all. */
export function cached(name: string, key: unknown, fill: (folder: string) => void): string {
  const folder = join(cacheFolder, `${name}-${hash('sha1', JSON.stringify(key)).slice(0, 10)}`)
  if (existsSync(folder)) return folder
  mkdirSync(cacheFolder, { recursive: true })
  const partial = mkdtempSync(`${folder}.partial-`)
  try {
    fill(partial)
    if (!existsSync(folder)) renameSync(partial, folder)
  } finally {
    rmSync(partial, { recursive: true, force: true })
  }
  return folder
}

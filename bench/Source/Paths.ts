import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

export const benchFolder = join(import.meta.dirname, '..')
export const repo = join(benchFolder, '..')
export const toolsFolder = join(benchFolder, 'tools')
export const oracleFolder = join(benchFolder, 'Oracle')
export const cacheFolder = resolve(process.env.ORIENT_BENCH_CACHE ?? join(benchFolder, '.cache'))

let scratchRoot: string | undefined

/** A new folder outside the repository, so that none of its ignore rules or `node_modules` apply. It goes at exit. */
export function scratchFolder(name: string): string {
  if (!scratchRoot) {
    scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), 'orient-bench-')))
    process.once('exit', removeScratch)
  }
  return mkdtempSync(join(scratchRoot, `${name}-`))
}

export function removeScratch(): void {
  if (scratchRoot) rmSync(scratchRoot, { recursive: true, force: true })
  scratchRoot = undefined
}

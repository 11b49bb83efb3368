import { execFile } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { inject } from 'vitest'
import { repo } from './Paths.ts'

/** The tarball of `packages/<folder>`, packed from its built `Target/` once a run. */
export async function tarballOf(folder: string): Promise<string> {
  const tarballs = inject('tarballFolder')
  const tarball = join(tarballs, `${folder}.tgz`)
  if (existsSync(tarball)) return tarball
  // Scenarios run side by side, so a tarball appears whole or not at all.
  const staging = mkdtempSync(join(tarballs, 'packing-'))
  await promisify(execFile)('pnpm', ['pack', '--pack-destination', staging], { cwd: join(repo, 'packages', folder) })
  if (!existsSync(tarball)) renameSync(join(staging, readdirSync(staging)[0]!), tarball)
  return tarball
}

import { hash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import type { Dsh } from './Dsh.ts'
import { installerEnv } from './Environment.ts'
import { repo } from './Paths.ts'

export const cliFolder = join(repo, 'packages', 'cli')

/** Runs a `dsh-orient` on the scenario's profile, with the real `dsh` on its PATH. It throws unless that exits with 0. */
export function orient(dsh: Dsh, main: string, command: string, ...args: string[]) {
  const env = command === 'doctor' ? {} : installerEnv()
  return dsh.run(process.execPath, [main, command, '--profile', dsh.profile, ...args], env)
}

export function profileFile(dsh: Dsh, file: string): string {
  return readFileSync(join(dsh.profileFolder, file), 'utf8')
}

/** A hash of each file under `folder`, by its path. */
export function fingerprints(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const paths = files.map((entry) => join(entry.parentPath, entry.name))
  return Object.fromEntries(paths.map((path) => [relative(folder, path), hash('sha1', readFileSync(path))]))
}

import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'

export type Files = Record<string, string | Uint8Array>

export function writeFiles(root: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), content)
  }
}

/** A folder holding `files`, removed when the current test ends. */
export function scratchFolder(files: Files = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'orient-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }))
  writeFiles(root, files)
  return root
}

/** Points `DSH_HOME` at a scratch folder until the current test ends. */
export function scratchHome(): string {
  const home = scratchFolder()
  vi.stubEnv('DSH_HOME', home)
  onTestFinished(() => void vi.unstubAllEnvs())
  return home
}

/** The lines of a package's ledger file under `home`, without their times. */
export function readLedger(home: string, packageName: string): string[] {
  const file = join(home, 'playform', `${packageName.replace(/^@[^/]+\//, '')}.log`)
  if (!existsSync(file)) return []
  const lines = readFileSync(file, 'utf8').split('\n').slice(0, -1)
  return lines.map((line) => line.replace(/^\[\d{4}-\d\d-\d\dT[\d:.]+Z\] /, ''))
}

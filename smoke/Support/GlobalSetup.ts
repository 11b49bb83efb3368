import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { hash } from 'node:crypto'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TestProject } from 'vitest/node'
import { hostFolder, repo } from './Paths.ts'

declare module 'vitest' {
  interface ProvidedContext {
    /** Holds this run's tarballs. */
    tarballFolder: string
  }
}

export function installHost(): void {
  const stamp = join(hostFolder, 'node_modules', '.orient-installed')
  const wanted = hash('sha1', readFileSync(join(hostFolder, 'pnpm-lock.yaml')))
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return
  console.error('smoke: installing the pinned dsh into smoke/host')
  const args = ['install', '--frozen-lockfile', '--config.confirm-modules-purge=false']
  execFileSync('pnpm', args, { cwd: hostFolder, stdio: ['ignore', 2, 2] })
  writeFileSync(stamp, wanted)
}

export function setup(project: TestProject): () => void {
  installHost()
  execFileSync(process.execPath, [join(repo, 'scripts', 'Build.ts')], { stdio: ['ignore', 2, 2] })
  const folder = mkdtempSync(join(tmpdir(), 'orient-tarballs-'))
  project.provide('tarballFolder', folder)
  return () => rmSync(folder, { recursive: true, force: true })
}

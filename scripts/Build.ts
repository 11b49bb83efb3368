// Builds each package whose inputs changed since its last build. `--force` builds them all.
// Folder names as arguments limit it to those packages.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const repo = join(import.meta.dirname, '..')
const stamps = join(repo, 'node_modules', '.cache', 'orient-build')

function inputsOf(folder: string): string[] {
  // The CLI bundles its siblings and carries their tarballs, so it depends on all of them.
  const sources = folder === 'cli' ? '*' : folder
  return [
    `packages/${sources}/{Source/**/*.*,*.*,LICENSE}`,
    'plugin-kit/Source/**/*.*',
    '{tsconfig.base.json,pnpm-lock.yaml}',
  ]
}

function digest(patterns: string[]): string {
  const hash = createHash('sha1')
  for (const file of globSync(patterns, { cwd: repo }).toSorted()) {
    hash.update(file).update(readFileSync(join(repo, file)))
  }
  return hash.digest('hex')
}

function build(folder: string): void {
  const cwd = join(repo, 'packages', folder)
  const stamp = join(stamps, folder)
  const wanted = digest(inputsOf(folder))
  const current = existsSync(join(cwd, 'Target')) && existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted
  if (current && !process.argv.includes('--force')) return

  console.error(`building ${folder}`)
  const result = spawnSync('pnpm', ['--silent', 'run', 'build'], { cwd, encoding: 'utf8' })
  if (result.status !== 0) {
    console.error(result.error?.message ?? result.stdout + result.stderr)
    process.exit(1)
  }
  mkdirSync(stamps, { recursive: true })
  writeFileSync(stamp, wanted)
}

const named = process.argv.slice(2).filter((argument) => !argument.startsWith('-'))
const all = globSync('packages/*/package.json', { cwd: repo }).map((path) => path.split(/[\\/]/)[1]!)
const folders = named.length > 0 ? named : all
for (const folder of folders.toSorted((a, b) => Number(a === 'cli') - Number(b === 'cli'))) build(folder)

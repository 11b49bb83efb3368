// What each package's Source/prepublishOnly.sh runs, from the package's folder.
import { spawnSync } from 'node:child_process'
import { globSync } from 'node:fs'
import { join } from 'node:path'

// Tests need no annotations, so their types are checked loosely.
const looseTypeCheck = [
  '--ignoreConfig --noEmit --skipLibCheck --allowImportingTsExtensions --resolveJsonModule',
  '--pretty false --strict false --module nodenext --target es2024 --types node',
].flatMap((flags) => flags.split(' '))

function step(title: string, command: string, args: string[]): void {
  console.error(`prepublish: ${title}`)
  const { status, error } = spawnSync(command, args, { stdio: 'inherit' })
  if (status === 0) return
  console.error(`prepublish: ${title} failed${error ? ` (${error.message})` : ''}`)
  process.exit(1)
}

/** Source relies on strict narrowing and has its own strict check, so what the loose one says of it does not count. */
function checkTestTypes(): void {
  console.error('prepublish: test types')
  const args = ['exec', 'tsc', ...looseTypeCheck, ...globSync('Test/**/*.test.ts')]
  const { status, stdout, stderr, error } = spawnSync('pnpm', args, { encoding: 'utf8' })
  if (status === 0) return
  const reports = (stdout ?? '').split(/\n(?=\S)/).filter((report) => /\berror TS\d+/.test(report))
  const faults = reports.filter((report) => !/^([^(]*\/)?Source\//.test(report))
  if (reports.length > 0 && faults.length === 0) return
  console.error(`${faults.join('\n') || (error?.message ?? stderr)}\nprepublish: test types failed`)
  process.exit(1)
}

step('build', 'pnpm', ['run', 'build'])
step('self-check', process.execPath, [join(import.meta.dirname, 'SelfCheck.ts')])
step('tests', 'pnpm', ['exec', 'vitest', 'run'])
checkTestTypes()

// What each package's Source/prepublishOnly.sh runs, from the package's folder.
import { spawnSync } from 'node:child_process'
import { globSync } from 'node:fs'
import { join } from 'node:path'

// Tests need no annotations, so their types are checked loosely.
const looseTypeCheck = [
  '--ignoreConfig --noEmit --skipLibCheck --allowImportingTsExtensions --resolveJsonModule',
  '--strict false --strictNullChecks --module nodenext --target es2024 --types node',
].flatMap((flags) => flags.split(' '))

function step(title: string, command: string, args: string[]): void {
  console.error(`prepublish: ${title}`)
  const { status, error } = spawnSync(command, args, { stdio: 'inherit' })
  if (status === 0) return
  console.error(`prepublish: ${title} failed${error ? ` (${error.message})` : ''}`)
  process.exit(1)
}

step('build', 'pnpm', ['run', 'build'])
step('self-check', process.execPath, [join(import.meta.dirname, 'SelfCheck.ts')])
step('tests', 'pnpm', ['exec', 'vitest', 'run'])
step('test types', 'pnpm', ['exec', 'tsc', ...looseTypeCheck, ...globSync('Test/**/*.test.ts')])

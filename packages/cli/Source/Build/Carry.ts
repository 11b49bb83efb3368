// Packs each plugin into Target/Packages, where `activate` finds it. The plugins are on no registry.
import { execFileSync } from 'node:child_process'
import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { spawnSync } from 'cross-spawn'
import { parts } from '../Activation/Catalog.ts'

const repo = join(import.meta.dirname, '../../../..')
const destination = join(repo, 'packages/cli/Target/Packages')

execFileSync(process.execPath, [join(repo, 'scripts/Build.ts'), ...parts.map(({ folder }) => folder)], {
  stdio: 'inherit',
})

const filters = parts.flatMap(({ folder }) => ['--filter', `./packages/${folder}`])
const packed = spawnSync('pnpm', [...filters, 'pack', '--pack-destination', destination], {
  cwd: repo,
  encoding: 'utf8',
})
if (packed.status !== 0) throw new Error(`pnpm pack failed: ${packed.error?.message ?? packed.stdout + packed.stderr}`)

for (const { folder, name, version } of parts) {
  const packedName = `${name.replace('@', '').replace('/', '-')}-${version}.tgz`
  renameSync(join(destination, packedName), join(destination, `${folder}.tgz`))
}

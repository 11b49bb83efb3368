import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { scratchFolder, startDsh, writeFiles } from '../Support/Index.ts'
import { STRATEGY } from '../Support/Mnemon.ts'
import { cliFolder, fingerprints, orient, profileFile } from '../Support/Orient.ts'

const main = join(cliFolder, 'Target', 'Main.js')
const timeout = 600_000

/** A copy of the built CLI whose tarballs for `folders` hold one more file, at the same version. */
function rebuiltCli(folders: string[]): string {
  const copy = scratchFolder({ 'package.json': '{"type": "module"}' })
  cpSync(join(cliFolder, 'Target'), join(copy, 'Target'), { recursive: true })
  symlinkSync(join(cliFolder, 'node_modules'), join(copy, 'node_modules'))
  for (const folder of folders) {
    const tarball = join(copy, 'Target', 'Packages', `${folder}.tgz`)
    const cwd = scratchFolder({ 'package/Target/Rebuilt.js': '' })
    execFileSync('tar', ['-xzf', tarball], { cwd })
    execFileSync('tar', ['-czf', tarball, 'package'], { cwd })
  }
  return join(copy, 'Target', 'Main.js')
}

it("activates, replaces, goes back after a failure, and deactivates, around the user's own", { timeout }, async () => {
  const dsh = await startDsh()
  await dsh.add('dsh-mnemon@0.5.13')
  const manifest = JSON.parse(profileFile(dsh, 'package.json'))
  manifest.dependencies['dsh-mnemon'] = '^0.5.13'
  manifest.dsh.profile.bundles = ['@deepseek-ai/dsh-base', 'dsh-mnemon', '@deepseek-ai/dsh-headless']
  const own = {
    'package.json': `${JSON.stringify(manifest, undefined, 2)}\n`,
    'pnpm-workspace.yaml': `# Mine\n${profileFile(dsh, 'pnpm-workspace.yaml')}`,
    'cordis.patch.yml': '# Mine\n- id: long-source\n  config:\n    concurrency: 2 # slow provider\n',
  }
  writeFiles(dsh.profileFolder, own)
  const only = ['--only', 'long-source,mnemon-three-tier']
  const kept = join(dsh.home, 'playform', 'packages')

  expect((await orient(dsh, main, 'activate', ...only)).stdout).toMatch(
    /^installed long-source\nenabled long-source\nmounted mnemon-three-tier\n/,
  )
  const active = fingerprints(dsh.profileFolder)
  dsh.settings({ 'long-source': { enabled: false } })
  expect(await orient(dsh, main, 'activate', ...only)).toEqual({
    stdout: 'Nothing to change in profile headless.\n',
    stderr: expect.stringContaining('settings.yaml sets enabled: false, and beats the patch'),
  })
  await expect(orient(dsh, main, 'doctor', '--no-boot')).rejects.toThrow(/problem {2}long-source: .*not enabled/)
  dsh.settings({ 'long-source': { concurrency: 'many' } })
  await expect(orient(dsh, main, 'doctor')).rejects.toThrow(/problem {2}long-source: .*config rejected \(.*concurrency/)
  dsh.settings({})
  expect(fingerprints(dsh.profileFolder)).toEqual(active)

  // The install succeeds, and the step after it fails.
  const rebuilt = rebuiltCli(['long-source', 'mnemon-three-tier'])
  const tarballs = readdirSync(kept)
  writeFileSync(join(dsh.home, 'cordis.patch.yml'), 'not: a list')
  await expect(orient(dsh, rebuilt, 'activate', ...only)).rejects.toThrow(/cordis\.patch\.yml[^]*is as it was/)
  expect(fingerprints(dsh.profileFolder)).toEqual(active)
  expect(readdirSync(kept)).toEqual(tarballs)

  writeFileSync(join(dsh.home, 'cordis.patch.yml'), '[]')
  expect((await orient(dsh, rebuilt, 'activate', ...only)).stdout).toMatch(/^replaced long-source\nmounted mnemon/)
  for (const name of ['@playform/plugin-dsh-long-source', STRATEGY]) {
    expect(existsSync(join(dsh.profileFolder, 'node_modules', name, 'Target', 'Rebuilt.js'))).toBe(true)
  }
  expect(readdirSync(kept)).toHaveLength(2)

  await orient(dsh, main, 'deactivate')
  for (const [file, text] of Object.entries(own)) expect(profileFile(dsh, file)).toBe(text)
  expect(JSON.parse(profileFile(dsh, 'node_modules/dsh-mnemon/package.json')).version).toBe('0.5.13')
  expect(profileFile(dsh, `node_modules/${STRATEGY}/package.json`)).not.toContain('An independent')
  expect(readdirSync(kept)).toEqual([])
})

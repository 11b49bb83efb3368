import { hash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { cached } from './Cache.ts'
import { progress, run } from './Run.ts'

/** Installs one of the benchmark's own pnpm projects from its lockfile, unless that is done. */
export function installProject(folder: string): void {
  const stamp = join(folder, 'node_modules', '.orient-installed')
  const wanted = hash('sha1', readFileSync(join(folder, 'pnpm-lock.yaml')))
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return
  progress(`installing ${folder}`)
  run('pnpm', ['install', '--frozen-lockfile', '--config.confirm-modules-purge=false'], { cwd: folder })
  writeFileSync(stamp, wanted)
}

/** The files of one npm package, without its dependencies. */
export function npmPackage(spec: string): string {
  return cached('npm', spec, (folder) => {
    progress(`downloading ${spec}`)
    run('npm', ['pack', '--silent', '--ignore-scripts', spec], { cwd: folder })
    const tarball = readdirSync(folder)[0]!
    run('tar', ['-xzf', tarball, '--strip-components=1'], { cwd: folder })
    rmSync(join(folder, tarball))
  })
}

/** Debian packages unpacked over each other, as if at `/`. Nothing is installed on the system. */
export function debianPackages(names: readonly string[]): string {
  return cached('debian', names, (folder) => {
    progress(`downloading ${names.join(', ')}`)
    try {
      run('apt-get', ['download', '-qq', ...names], { cwd: folder })
    } catch (error) {
      throw new Error(`this needs Debian 12 with current package lists (apt-get update): ${String(error)}`)
    }
    const archives = readdirSync(folder)
    for (const archive of archives) {
      run('dpkg-deb', ['--extract', archive, '.'], { cwd: folder })
      rmSync(join(folder, archive))
    }
    keepLinksInside(folder)
    writeFileSync(join(folder, 'archives.txt'), archives.join('\n'))
  })
}

/** Debian links into `/etc` by absolute path, which would lead to this machine's files. */
function keepLinksInside(folder: string): void {
  for (const path of run('find', [folder, '-lname', '/*']).split('\n').filter(Boolean)) {
    const target = join(folder, readlinkSync(path))
    rmSync(path)
    symlinkSync(relative(join(path, '..'), target), path)
  }
}

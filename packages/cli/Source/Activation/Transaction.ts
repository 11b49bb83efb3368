import { constants, cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { playformPath } from '../../../../plugin-kit/Source/Home.ts'
import { messageOf } from '../../../../plugin-kit/Source/Text.ts'
import type { Profile } from './Profile.ts'
import { pruneTarballs } from './Tarballs.ts'

const files = ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', 'cordis.patch.yml', 'cordis.yml']
const interruptions = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** One change at a time in a home, since its profiles share the tarballs. */
function lock(): () => void {
  const file = playformPath('activation.lock')
  mkdirSync(playformPath(), { recursive: true })
  if (existsSync(file)) {
    const holder = Number(readFileSync(file, 'utf8'))
    if (isRunning(holder)) {
      throw new Error(`another dsh-orient (process ${holder}) is changing a profile; if it is not, delete ${file}`)
    }
    rmSync(file, { force: true })
  }
  writeFileSync(file, String(process.pid), { flag: 'wx' })
  return () => rmSync(file, { force: true })
}

/** Copies all that an install touches, so that going back needs neither pnpm nor the network. */
function backUp(profile: Profile, backup: string): () => void {
  if (!existsSync(profile.folder)) return () => rmSync(profile.folder, { recursive: true, force: true })
  const read = (path: string): Buffer | undefined => (existsSync(path) ? readFileSync(path) : undefined)
  const saved = files.map((file) => join(profile.folder, file)).map((path) => ({ path, bytes: read(path) }))
  const modules = join(profile.folder, 'node_modules')
  const hadModules = existsSync(modules)
  rmSync(backup, { recursive: true, force: true })
  const exactly = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true }
  if (hadModules) cpSync(modules, backup, { ...exactly, mode: constants.COPYFILE_FICLONE })

  return () => {
    for (const { path, bytes } of saved) {
      if (!bytes) rmSync(path, { force: true })
      else if (!read(path)?.equals(bytes)) writeFileSync(path, bytes)
    }
    rmSync(modules, { recursive: true, force: true })
    if (hadModules) renameSync(backup, modules)
  }
}

/** Runs `change`, and puts the profile back as it was if that fails or is interrupted. */
export async function transact<Result>(
  profile: Profile,
  change: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const unlock = lock()
  const backup = join(profile.folder, '.node_modules.before-dsh-orient')
  const interrupted = new AbortController()
  const interrupt = (): void => interrupted.abort(new Error('interrupted'))
  for (const signal of interruptions) process.on(signal, interrupt)
  try {
    const restore = backUp(profile, backup)
    return await change(interrupted.signal).catch((error: unknown) => {
      restore()
      throw new Error(`${messageOf(error)}\nProfile ${profile.name} is as it was.`, { cause: error })
    })
  } finally {
    rmSync(backup, { recursive: true, force: true })
    pruneTarballs()
    unlock()
    for (const signal of interruptions) process.off(signal, interrupt)
  }
}

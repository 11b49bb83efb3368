import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { keyOf } from '../Hash.ts'

const SQLITE_BUSY = 5

export class BusyError extends Error {}

/**
 * Runs `work` as the only writer of a source's runs, or throws BusyError at once.
 * An open SQLite transaction is Node's one portable way to a kernel file lock, which ends with its process:
 * the empty file that stays behind means nothing, so there is no stale lock to detect.
 */
export async function withLock<Value>(root: string, sourcePath: string, work: () => Promise<Value>): Promise<Value> {
  const { DatabaseSync } = await import('node:sqlite')
  await mkdir(join(root, '.mutex'), { recursive: true })
  const mutex = new DatabaseSync(join(root, '.mutex', keyOf(sourcePath)))
  try {
    try {
      mutex.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE')
    } catch (error) {
      if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error
      throw new BusyError(`${sourcePath} is being run by another process or conversation; try again when it stops`)
    }
    return await work()
  } finally {
    mutex.close()
  }
}

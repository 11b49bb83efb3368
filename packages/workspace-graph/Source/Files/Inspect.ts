import { lstatSync, realpathSync, statSync, type Stats } from 'node:fs'
import { isAbsolute, relative, sep } from 'node:path'
import { NOT_A_FILE, tooLarge, unreadable, type Refusal } from './ReadFile.ts'

/** What a listing found at a path. */
export interface Found {
  /** Equal stamps mean equal content. `UNSETTLED` equals nothing. */
  stamp: string
  size: number
  refusal?: Refusal
}

export const UNSETTLED = ''

export function refused(refusal: Refusal): Found {
  return { stamp: UNSETTLED, size: 0, refusal }
}

/** File times tick coarsely, so a file that has only just changed can change again and keep them. */
export function stampOf({ size, mtimeMs, ctimeMs, ino }: Stats): string {
  const tick = ctimeMs % 1000 === 0 ? 2000 : 25
  return Math.abs(Date.now() - ctimeMs) <= tick ? UNSETTLED : `${size}:${mtimeMs}:${ctimeMs}:${ino}`
}

/** Undefined for a file that is gone. */
export function inspectFile(absolute: string, maxBytes: number): Found | undefined {
  try {
    const stats = lstatSync(absolute, { throwIfNoEntry: false })
    if (!stats)
      return absolute.includes('\ufffd') ? refused({ outcome: 'failed', reason: 'its name is not UTF-8' }) : undefined
    if (!stats.isFile()) return refused(NOT_A_FILE)
    return stats.size > maxBytes ? refused(tooLarge(stats.size, maxBytes)) : { stamp: stampOf(stats), size: stats.size }
  } catch (error) {
    return refused(unreadable(error))
  }
}

/** Links are never followed. One that could have led to source is reported; undefined for any other. */
export function inspectLink(root: string, absolute: string, isSourceName: boolean): Found | undefined {
  const skip = (reason: string): Found => refused({ outcome: 'skipped', reason })
  try {
    if (!isSourceName && !statSync(absolute).isDirectory()) return undefined
    const target = relative(root, realpathSync.native(absolute))
    const isOutside = target.split(sep)[0] === '..' || isAbsolute(target)
    return skip(isOutside ? 'a link out of the workspace' : `a link to ${target.split(sep).join('/') || '.'}`)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOOP') return skip('a link that loops')
    return isSourceName ? skip('a broken link') : undefined
  }
}

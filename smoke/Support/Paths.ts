import { join } from 'node:path'

export const repo = join(import.meta.dirname, '..', '..')
export const hostFolder = join(repo, 'smoke', 'host')
/** The folder that holds the pinned `dsh` command. */
export const hostBin = join(hostFolder, 'node_modules', '.bin')

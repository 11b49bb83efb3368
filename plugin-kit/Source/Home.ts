import { homedir } from 'node:os'
import { isAbsolute, join, relative, resolve, sep } from 'node:path'

function expandTilde(path: string): string {
  return /^~($|[\\/])/.test(path) ? join(homedir(), path.slice(1)) : path
}

/** `$DSH_HOME`, or `~/.dsh`. */
export function dshHome(): string {
  const configured = process.env.DSH_HOME
  return resolve(expandTilde(configured?.trim() ? configured : '~/.dsh'))
}

/** A path under `$DSH_HOME/playform`, where ledgers, indexes and runs live. */
export function playformPath(...segments: string[]): string {
  return join(dshHome(), 'playform', ...segments)
}

/** A path from a config field. One process serves many workspaces, so a relative one starts at `$DSH_HOME`. */
export function configuredPath(path: string): string {
  return resolve(dshHome(), expandTilde(path))
}

/** Where a package writes its ledger unless `logFile` says otherwise. */
export function defaultLedgerFile(packageName: string): string {
  return playformPath(`${packageName.replace(/^@[^/]+\//, '')}.log`)
}

/** The path of `absolute` below `root`, with `/`; '' for the root itself, and undefined for anything outside it. */
export function pathWithin(root: string, absolute: string): string | undefined {
  const parts = relative(root, absolute).split(sep)
  return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/')
}

import { statSync } from 'node:fs'
import { configuredPath } from './Home.ts'
import { readPack, type Pack } from './Pack.ts'
import { messageOf } from './Text.ts'

const noPack: Pack = Object.freeze({})

/**
 * An accessor for the pack that `setting` names, read again whenever the file or the setting changes.
 * A bad file is reported once and leaves the last good pack in force.
 */
export function livePack(
  setting: () => string,
  check: ((pack: Pack) => void) | undefined,
  onRejected: (cause: string) => void,
): () => Pack {
  let seen = ''
  let pack = noPack
  return () => {
    const path = setting() && configuredPath(setting())
    const stamp = path && `${path}\n${stampOf(path)}`
    if (stamp === seen) return pack
    seen = stamp
    try {
      const next = path ? readPack(path) : noPack
      check?.(next)
      pack = next
    } catch (error) {
      onRejected(`${path}: ${messageOf(error)}`)
    }
    return pack
  }
}

function stampOf(path: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(path)
    return `${ino} ${size} ${ctimeMs}`
  } catch (error) {
    return messageOf(error)
  }
}

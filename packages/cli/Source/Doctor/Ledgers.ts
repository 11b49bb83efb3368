import { existsSync, readFileSync } from 'node:fs'
import { configuredPath, defaultLedgerFile } from '../../../../plugin-kit/Source/Home.ts'
import type { Part } from '../Activation/Catalog.ts'
import type { Composition } from '../Activation/Composition.ts'

export interface Ledger {
  file: string
  lines: string[]
}

export function readLedger(part: Part, composition: Composition): Ledger {
  const configured = composition.valueOf(part, 'logFile')
  const file = typeof configured === 'string' && configured ? configuredPath(configured) : defaultLedgerFile(part.name)
  return { file, lines: existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [] }
}

/** The first line since `time` in which a plugin refused its config or pack, or failed to start. */
export function complaintSince({ lines }: Ledger, time: string): string | undefined {
  return lines
    .map((line) => /^\[(\S+)\] \S+ ((?:config rejected|pack rejected|failed) \(.*)$/.exec(line))
    .find((match) => match && match[1]! >= time)?.[2]
}

import type { Command } from 'commander'
import { clip, oneLine } from '../../../plugin-kit/Source/Text.ts'
import { wantsJson } from './Usage.ts'

const batchLength = 64 * 1024
const clearLine = '\r\u001b[K'

/** The reader went away, as `head` does. The command unwinds, and the exit code is 0. */
export class OutputClosed extends Error {}

let showsProgress = false

/** A failed write reaches its caller through `print`; without a listener Node would also crash on it. */
export function watchOutput(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)
}

/** Writes `text` and a line end to stdout, and waits until it is taken. */
export function print(text: string): Promise<void> {
  clearProgress()
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (error) reject(error.code === 'EPIPE' ? new OutputClosed() : error)
      else resolve()
    })
  })
}

/** Prints any number of lines in bounded memory. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let batch = ''
  for (const line of lines) {
    batch += `${line}\n`
    if (batch.length < batchLength) continue
    await print(batch.slice(0, -1))
    batch = ''
  }
  if (batch) await print(batch.slice(0, -1))
}

/** Prints `value` as JSON under `--json`, and otherwise `text` unless it is empty. */
export async function printResult(command: Command, value: unknown, text: string): Promise<void> {
  if (wantsJson(command)) await print(JSON.stringify(value))
  else if (text) await print(text)
}

export function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`
}

/** A line for the person on stderr. */
export function note(text: string): void {
  clearProgress()
  process.stderr.write(`${text}\n`)
}

/** Replaces the progress line, which shows only on a terminal. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return
  showsProgress = true
  process.stderr.write(clearLine + clip(oneLine(text), (process.stderr.columns || 80) - 1))
}

export function clearProgress(): void {
  if (showsProgress) process.stderr.write(clearLine)
  showsProgress = false
}

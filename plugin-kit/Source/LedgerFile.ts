import { statSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { finished } from 'node:stream/promises'
import { createStream, type RotatingFileStream } from 'rotating-file-stream'

const rotateAt = '1M'
const rotatedFilesKept = 2

/**
 * Appends lines in order, in the background. The file is open only while lines are waiting, so another
 * process may share, rotate or delete it, and a fault costs only the lines of the moment.
 */
export class LedgerFile {
  readonly #onFault: (path: string, error: unknown) => void
  #waiting = new Map<string, string[]>()
  #writing: Promise<void> = Promise.resolve()

  constructor(onFault: (path: string, error: unknown) => void) {
    this.#onFault = onFault
  }

  append(path: string, line: string): void {
    if (this.#waiting.size === 0) this.#writing = this.#writing.then(() => this.#drain())
    const lines = this.#waiting.get(path)
    if (lines) lines.push(line)
    else this.#waiting.set(path, [line])
  }

  /** Resolves when every line appended so far is written or given up. Never rejects. */
  flush(): Promise<void> {
    return this.#writing
  }

  async #drain(): Promise<void> {
    const batches = this.#waiting
    this.#waiting = new Map()
    for (const [path, lines] of batches) {
      try {
        const stream = open(path)
        for (const line of lines) stream.write(`${line}\n`)
        await finished(stream.end())
      } catch (error) {
        this.#onFault(path, error)
      }
    }
  }
}

function open(path: string): RotatingFileStream {
  // Opening a pipe would wait for a reader, and rotation would rename a device.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error('not a regular file')
  const name = basename(path)
  return createStream((index: number | null) => (index ? `${name}.${index}` : name), {
    path: dirname(path),
    rotate: rotatedFilesKept,
    size: rotateAt,
  })
}

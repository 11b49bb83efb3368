import { readFile, stat } from 'node:fs/promises'
import { decodeText } from '../../../../plugin-kit/Source/Decode.ts'
import { sha256 } from '../Hash.ts'

/** Parsing takes memory by the line, and it happens in the host's process. */
const MOST_LINES = 1_000_000

export interface Source {
  /** Decoded, with `\n` line ends and none after the last line. */
  text: string
  bytes: number
  /** Of the file as it is on disk. */
  sha256: string
}

function hasTooManyLines(text: string): boolean {
  let lines = 1
  for (let at = text.indexOf('\n'); at >= 0 && lines <= MOST_LINES; at = text.indexOf('\n', at + 1)) lines++
  return lines > MOST_LINES
}

/** Reads a text file however it was saved. Anything else is refused with the cause. */
export async function loadSource(path: string, maxBytes: number): Promise<Source> {
  const stats = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error(`${path} does not exist`) : error
  })
  if (!stats.isFile()) throw new Error(`${path} is ${stats.isDirectory() ? 'a folder' : 'not a regular file'}`)
  if (stats.size > maxBytes) {
    throw new Error(`${path} is ${stats.size} bytes, over the limit of ${maxBytes} (maxSourceBytes)`)
  }
  const bytes = await readFile(path)
  const decoded = decodeText(bytes)
  if (decoded === undefined) throw new Error(`${path} is binary; save it as Markdown or plain text`)
  // Files that were joined each bring their BOM, which would hide the heading behind it.
  const text = decoded
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(/^\uFEFF+/gm, '')
    .replace(/\n$/, '')
  if (!/\S/.test(text)) throw new Error(`${path} is empty`)
  if (hasTooManyLines(text)) throw new Error(`${path} has more than ${MOST_LINES} lines; split it`)
  return { text, bytes: bytes.length, sha256: sha256(bytes) }
}

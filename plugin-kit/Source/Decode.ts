// Imports nothing but Node, so that a child process can load it alone.
import { Buffer, isUtf8 } from 'node:buffer'

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'gb18030' | 'windows-1252'

const sampleBytes = 8192

/**
 * The text of a file as people save it, without its byte order mark. Line ends are kept.
 * @returns undefined for binary data.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  const encoding = detectEncoding(bytes)
  if (encoding === undefined) return undefined
  if (encoding !== 'utf-8') return new TextDecoder(encoding).decode(bytes)
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString('utf8')
  return text.charCodeAt(0) === 0xfeff ? text.slice(1) : text
}

/**
 * The `TextDecoder` label for a file, or for its first bytes: a character cut off at the end does no harm.
 * @returns undefined for binary data.
 */
export function detectEncoding(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return 'utf-8'
  // FF FE 00 00 opens UTF-32, which would read as UTF-16 with a NUL after every character.
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes[2] === 0 && bytes[3] === 0 ? undefined : 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'

  const sample = bytes.subarray(0, sampleBytes)
  const hasNul = sample.includes(0)
  const wide = hasNul ? unmarkedUtf16(sample) : undefined
  if (wide) return wide
  // Source code may hold a literal NUL or two; binary data holds many, or is no UTF-8 either.
  if (isUtf8(bytes)) return hasNul && isControlHeavy(sample) ? undefined : 'utf-8'
  if (isControlHeavy(sample)) return undefined
  if (isMostlyUtf8(bytes)) return 'utf-8'
  if (hasNul) return undefined
  return isGb18030(bytes) ? 'gb18030' : 'windows-1252'
}

function isControl(code: number): boolean {
  // Tab, the line ends, form feed and the escape that starts a colour code all occur in text.
  return code < 0x20 && (code < 0x09 || code > 0x0d) && code !== 0x1b
}

function isControlHeavy(sample: Uint8Array): boolean {
  let controls = 0
  for (const byte of sample) if (isControl(byte)) controls++
  return controls > 1 && controls > sample.length * 0.05
}

/** Without a mark, UTF-16 shows as ASCII characters whose other byte is NUL, always on the same side. */
function unmarkedUtf16(sample: Uint8Array): Encoding | undefined {
  let little = 0
  let big = 0
  for (let at = 0; at + 1 < sample.length; at += 2) {
    const first = sample[at]!
    const second = sample[at + 1]!
    if (first === 0 && second === 0) return undefined
    if (second === 0 && first < 0x80 && !isControl(first)) little++
    if (first === 0 && second < 0x80 && !isControl(second)) big++
  }
  const enough = Math.max(2, sample.length / 2 / 5)
  if (little >= enough && little > big * 4) return 'utf-16le'
  return big >= enough && big > little * 4 ? 'utf-16be' : undefined
}

/** One damaged byte must not turn a whole UTF-8 file into another encoding. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes, { stream: true })
  let sound = 0
  let damaged = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === 0xfffd) damaged++
    else if (code >= 0x80) sound++
  }
  return damaged === 0 ? sound > 0 : sound >= damaged * 2
}

/** Latin text such as "résumés" is valid GB18030 too, but its accented letters stand alone; Chinese comes in pairs. */
function isGb18030(bytes: Uint8Array): boolean {
  let paired = 0
  let alone = 0
  for (let at = 0; at + 1 < bytes.length; at++) {
    if (bytes[at]! < 0x80) continue
    if (bytes[++at]! >= 0x80) paired++
    else alone++
  }
  if (paired <= alone) return false
  const damaged = new TextDecoder('gb18030').decode(bytes, { stream: true }).split('\ufffd').length - 1
  return damaged <= paired / 100
}

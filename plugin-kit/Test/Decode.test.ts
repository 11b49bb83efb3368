import * as fc from 'fast-check'
import { gzipSync } from 'node:zlib'
import { expect, it } from 'vitest'
import { decodeText, detectEncoding } from '../Source/Decode.ts'

const text = 'const café = "支付 😀"\r\nexport { café }\r\n'
const little = (value) => Buffer.from(value, 'utf16le')
const gb18030 = Buffer.concat([Buffer.from('// '), Buffer.from('d6a7b8b6d6d8cad4', 'hex'), Buffer.from('\n')])

it.each([
  ['UTF-8', Buffer.from(text), text],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`), text],
  ['UTF-16LE with a mark', little(`\ufeff${text}`), text],
  ['UTF-16BE with a mark', little(`\ufeff${text}`).swap16(), text],
  ['UTF-16LE', little(text), text],
  ['UTF-16BE', little(text).swap16(), text],
  ['GB18030', gb18030, '// 支付重试\n'],
  ['Latin-1 that is also valid GB18030', Buffer.from('résumés naïves', 'latin1'), 'résumés naïves'],
  ['Latin-1 whose only accent ends it', Buffer.from('café', 'latin1'), 'café'],
  ['UTF-8 with one damaged byte', Buffer.concat([Buffer.of(0xff), Buffer.from(text)]), `\ufffd${text}`],
  ['source that holds a NUL', Buffer.from('const separator = "\0"\n'), 'const separator = "\0"\n'],
  ['an empty file', Buffer.alloc(0), ''],
])('reads %s', (_title, bytes, expected) => {
  expect(decodeText(bytes)).toBe(expected)
})

it.each([
  ['zeros', Buffer.alloc(100)],
  ['an archive', gzipSync(Array.from({ length: 2000 }, (_, n) => n * n).join())],
  ['an image', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['UTF-32', Buffer.from('fffe000061000000', 'hex')],
])('calls %s binary', (_title, bytes) => {
  expect(decodeText(bytes)).toBeUndefined()
})

it('is not misled by a sample that ends inside a character', () => {
  expect(detectEncoding(Buffer.from('// 支付').subarray(0, -1))).toBe('utf-8')
  expect(detectEncoding(gb18030.subarray(0, -2))).toBe('gb18030')
})

it('never throws', () => {
  const decodes = (bytes) => void expect(['string', 'undefined']).toContain(typeof decodeText(bytes))
  fc.assert(fc.property(fc.uint8Array(), decodes), { seed: 1 })
})

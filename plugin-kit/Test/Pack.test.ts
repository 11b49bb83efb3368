import { join } from 'node:path'
import { expect, it } from 'vitest'
import { readPack } from '../Source/Pack.ts'
import { scratchFolder } from './Support/Scratch.ts'

const read = (content) => readPack(join(scratchFolder({ pack: content }), 'pack'))
const yaml = '# mine\npolicy:\n  spawn: auto\n'

it.each([
  ['YAML', yaml],
  ['CRLF and a mark', `\ufeff${yaml.replaceAll('\n', '\r\n')}`],
  ['CR', yaml.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${yaml}`, 'utf16le')],
  ['JSON with tabs', JSON.stringify({ policy: { spawn: 'auto' } }, null, '\t')],
  ['JSON with comments', '// mine\n{\n  // trusted\n  "policy": {"spawn": "auto"}}'],
  ['JSON with a trailing comma', '{"policy": {"spawn": "auto",},}'],
])('reads %s', (_title, content) => {
  expect(read(content)).toEqual({ policy: { spawn: 'auto' } })
})

it('reads an empty file or section as no policy', () => {
  expect([read(''), read('policy:\n')]).toEqual([{ policy: {} }, { policy: {} }])
})

it.each([
  ['policy:\n  spwan: auto', 'policy.spwan: unknown action'],
  ['policy:\n  spawn: true', 'policy.spawn: expected auto or approve but got true'],
  ['policy: auto', 'policy: expected a mapping'],
  ['- policy', 'expected a mapping of sections'],
  ['policy:\n\tspawn: auto', 'at line 2'],
  ['\0\0\0\0', 'not a text file'],
])('names the fault in %j', (content, message) => {
  expect(() => read(content)).toThrow(message)
})

it('refuses a missing file, a folder and a huge file', () => {
  expect(() => readPack(join(scratchFolder(), 'absent'))).toThrow('no such file')
  expect(() => readPack(scratchFolder())).toThrow('not a regular file')
  expect(() => read('#'.repeat(2 ** 20 + 1))).toThrow('larger than 1 MiB')
})

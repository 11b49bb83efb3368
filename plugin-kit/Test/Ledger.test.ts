import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { createLedger } from '../Source/Ledger.ts'
import { readLedger, scratchHome, writeFiles } from './Support/Scratch.ts'

function open(settings = {}) {
  const config = { log: true, logFile: '', ...settings }
  const logger = { info: vi.fn(), warn: vi.fn() }
  const ledger = createLedger({ prefix: 'x:', packageName: '@scope/x', logger, config: () => config })
  return { home: scratchHome(), config, logger, ledger }
}

it('gives the logger the exact line and the file the time too, one line an event', async () => {
  const { home, logger, ledger } = open()
  ledger.write('a\nx: forged')
  ledger.write('100%s')
  await ledger.flush()
  expect(logger.info.mock.calls).toEqual([['x: a x: forged'], ['%s', 'x: 100%s']])
  const file = readFileSync(join(home, 'playform/x.log'), 'utf8')
  expect(file).toMatch(/^\[\d{4}-[\d-]+T[\d:.]+Z\] x: a x: forged\n\[\S+\] x: 100%s\n$/)
})

it('follows log and logFile live, and outlives the deletion of its file', async () => {
  const { home, config, ledger } = open()
  ledger.write('deleted')
  await ledger.flush()
  rmSync(join(home, 'playform'), { recursive: true })
  ledger.write('kept')
  config.log = false
  ledger.write('silenced')
  Object.assign(config, { log: true, logFile: 'playform/moved.log' })
  ledger.write('moved')
  await ledger.flush()
  expect([readLedger(home, 'x'), readLedger(home, 'moved')]).toEqual([['x: kept'], ['x: moved']])
})

it('keeps three files of about 1 MiB', async () => {
  const { home, ledger } = open()
  for (let line = 0; line < 2500; line++) ledger.write('a'.repeat(5000))
  ledger.write('last')
  await ledger.flush()
  const files = readdirSync(join(home, 'playform'))
  expect(files).toEqual(['x.log', 'x.log.1', 'x.log.2'])
  for (const file of files) expect(statSync(join(home, 'playform', file)).size).toBeLessThan(1024 * 1024 + 3000)
  expect(readLedger(home, 'x').at(-1)).toBe('x: last')
})

it.each(['folder', 'pipe', 'folder/file/below'])('warns once and goes on when logFile is %s', async (logFile) => {
  const { home, config, logger, ledger } = open({ logFile })
  writeFiles(home, { 'folder/file': '' })
  execFileSync('mkfifo', [join(home, 'pipe')])
  for (const event of ['one', 'two']) {
    ledger.write(event)
    await ledger.flush()
  }
  expect(logger.warn.mock.calls).toEqual([['%s', expect.stringContaining('cannot write logFile')]])
  config.logFile = ''
  ledger.write('three')
  await ledger.flush()
  expect(readLedger(home, 'x')).toEqual(['x: three'])
})

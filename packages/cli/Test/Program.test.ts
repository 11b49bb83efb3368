import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { readLedger, scratchFolder } from '../../../plugin-kit/Test/Support/Scratch.ts'
import { runCli } from './Support/Run.ts'

const main = join(import.meta.dirname, 'Support/ExampleMain.ts')
const lifetime = ['greeter: activated (greeting=Hello)', 'greeter: stopped']

it('runs a real plugin in the current folder or --root, and disposes it', async () => {
  const [root, home] = [scratchFolder(), scratchFolder()]
  expect(await runCli(['greet'], { main, home, cwd: root })).toEqual({
    code: 0,
    stdout: `Hello, ${root}\n`,
    stderr: '',
  })
  expect(readLedger(home, 'greeter')).toEqual(lifetime)
  const { stdout } = await runCli(['greet', '--json', '--root', root], { main })
  expect(JSON.parse(stdout)).toEqual({ value: `Hello, ${root}` })
})

it.each([
  [['fail'], 1, 'error: there is no tool named absent'],
  [['gret'], 2, 'Did you mean greet?'],
  [['greet', '--times', '1.5'], 2, 'Expected a whole number above 0.'],
  [['greet', '--root', 'absent'], 2, 'absent does not exist'],
  [[], 2, 'Usage: dsh-orient'],
])('%j exits with %i and explains on stderr', async (args, code, message) => {
  expect(await runCli(args, { main })).toEqual({ code, stdout: '', stderr: expect.stringContaining(message) })
})

it('shows examples in --help', async () => {
  const { code, stdout } = await runCli(['greet', '--help'], { main })
  expect([code, stdout]).toEqual([0, expect.stringContaining('Examples:\n  dsh-orient greet --json')])
})

it.each([
  ['its reader leaves', 'flood', (child) => child.stdout.destroy(), 0],
  ['it is interrupted', 'wait', (child) => child.kill('SIGINT'), 130],
])('ends quietly and disposes its plugins when %s', async (_title, command, end, code) => {
  const home = scratchFolder()
  const child = spawn(process.execPath, [main, command], { env: { DSH_HOME: home } })
  const stderr = child.stderr.toArray()
  await once(child.stdout, 'data')
  end(child)
  expect((await once(child, 'exit'))[0]).toBe(code)
  expect(await stderr).toEqual([])
  expect(readLedger(home, 'greeter')).toEqual(lifetime)
})

import { expect, it } from 'vitest'
import { scratchFolder, writeFiles } from '../../../plugin-kit/Test/Support/Scratch.ts'
import { runCli } from './Support/Run.ts'

const files = {
  'a.ts': 'export function charge() {}\n',
  'b.ts': "import { charge } from './a'\ncharge()\n",
  'data.ts': '\0\0\0\0',
}

it('prints counts, and reasons on request', async () => {
  const options = { cwd: scratchFolder(files), home: scratchFolder() }
  const counts = await runCli(['index', '--json'], options)
  expect(counts).toEqual({ code: 0, stdout: '{"files":3,"indexed":2,"skipped":1,"failed":0}\n', stderr: '' })
  const { stdout } = await runCli(['index', '--rebuild', '--reasons'], options)
  expect(stdout).toMatch(
    /^3 files: 2 indexed, 1 skipped, 0 failed \(3 parsed now.*\n.*\n  skipped data\.ts: binary data\n$/,
  )
})

it('exports nodes, then edges between them', async () => {
  const options = { cwd: scratchFolder(files), home: scratchFolder() }
  const lines = (await runCli(['export'], options)).stdout.trim().split('\n')
  const records = lines.map((line) => JSON.parse(line))
  const id = 'Symbol:a.ts:charge'
  expect(records).toContainEqual({ type: 'node', id, kind: 'Symbol', path: 'a.ts', name: 'charge', span: [1, 1] })
  expect(records).toContainEqual({
    type: 'edge',
    kind: 'calls',
    from: expect.stringContaining(':b.ts'),
    to: id,
    line: 2,
  })
  const ids = new Set()
  for (const record of records) {
    if (record.type === 'node') ids.add(record.id)
    else expect([ids.has(record.from), ids.has(record.to)]).toEqual([true, true])
  }
  expect(JSON.parse((await runCli(['export', '--json'], options)).stdout)).toEqual(records)
})

it('refuses the home folder, and takes the setting that it names from settings.yaml', async () => {
  const home = scratchFolder(files)
  const refused = await runCli(['index'], { cwd: home, home })
  expect(refused).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('allowHomeFolder') })
  writeFiles(home, { 'settings.yaml': 'workspace-graph:\n  enabled: false\n  allowHomeFolder: true\n  maxFiles: 2\n' })
  expect(await runCli(['index'], { cwd: home, home })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('raise maxFiles'),
  })
})

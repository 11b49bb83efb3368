import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, it } from 'vitest'
import { scratchFolder, writeFiles } from '../../../../plugin-kit/Test/Support/Scratch.ts'
import { cacheFileIn, dumpOf, openWorkspace, pair, pairCall } from './Support.ts'

async function indexOnce(root: string, cacheFolder: string, rebuild = false) {
  const { workspace, events } = openWorkspace(root, cacheFolder)
  const report = await workspace.index(rebuild)
  const dump = dumpOf(await workspace.sync())
  await workspace.close()
  return { ...report, events, dump }
}

function execute(file: string, statement: string) {
  const database = new DatabaseSync(file)
  database.exec(statement)
  database.close()
}

it('parses only what changed while nothing was running', async () => {
  const [root, folder] = [scratchFolder({ ...pair, 'gone.ts': '', 'same.ts': '' }), scratchFolder()]
  expect(await indexOnce(root, folder)).toMatchObject({ parsed: 4 })
  const warm = await indexOnce(root, folder)
  expect(warm).toMatchObject({ parsed: 0, indexed: 4, events: [], dump: expect.stringContaining(pairCall) })

  // The same size and the same modification time, as a checkout or an archive can leave them.
  utimesSync(join(root, 'a.ts'), 1000, 1000)
  await indexOnce(root, folder)
  writeFiles(root, { 'a.ts': 'export function refund() {}\n', 'same.ts': '', 'new.ts': '' })
  utimesSync(join(root, 'a.ts'), 1000, 1000)
  rmSync(join(root, 'gone.ts'))
  const pulled = await indexOnce(root, folder)
  expect(pulled).toMatchObject({ parsed: 2, indexed: 4, dump: expect.stringContaining('a.ts:refund') })
  expect(pulled.dump).not.toMatch(/gone\.ts|charge/)
  expect(await indexOnce(root, folder, true)).toMatchObject({ parsed: 4, dump: pulled.dump })
})

it.each<[string, (file: string) => void, RegExp]>([
  ['garbage', (file) => writeFileSync(file, 'no database '.repeat(999)), /^cache discarded \(file is not a database/],
  ['cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, 5000)), /^cache discarded \(.*malformed/],
  ['from another version', (file) => execute(file, "UPDATE files SET maker = 'older'"), /another version/],
  [
    'in another format',
    (file) => execute(file, 'DROP TABLE files; CREATE TABLE files (x); PRAGMA user_version = 7'),
    /^$/,
  ],
  [
    'damaged inside a row',
    (file) =>
      execute(file, "UPDATE files SET facts = unhex(hex(substr(facts, 1, length(facts) - 6)) || '000000000000')"),
    /^cache repaired \(2 damaged/,
  ],
])('rebuilds a cache that is %s', async (_name, damage, event) => {
  const [root, folder] = [scratchFolder(pair), scratchFolder()]
  const { dump } = await indexOnce(root, folder)
  damage(cacheFileIn(folder))
  const rebuilt = await indexOnce(root, folder)
  expect(rebuilt).toMatchObject({ parsed: 2, warnings: [], dump })
  expect(rebuilt.events.join('\n')).toMatch(event)
  expect(await indexOnce(root, folder)).toMatchObject({ parsed: 0, events: [] })
})

it('keeps saving after its database is rebuilt or deleted under it', async () => {
  const root = scratchFolder(pair)
  const { workspace, cacheFolder } = openWorkspace(root)
  await workspace.index(false)
  rmSync(cacheFolder, { recursive: true })
  await indexOnce(root, cacheFolder, true)
  writeFiles(root, { 'c.ts': 'export const c = 1\n' })
  await workspace.index(false)
  expect(await indexOnce(root, cacheFolder)).toMatchObject({ parsed: 0, indexed: 3 })
})

it('answers, with a warning, when the cache folder cannot be made', async () => {
  const report = await indexOnce(scratchFolder(pair), join(scratchFolder({ file: '' }), 'file', 'cache'))
  expect(report.dump).toContain(pairCall)
  expect(report.warnings).toEqual([expect.stringMatching(/cannot be written \(ENOTDIR/)])
  expect(report.events).toEqual([`warning (${report.warnings[0]})`])
})

it('removes the caches that nobody has opened for a month', async () => {
  const folder = scratchFolder({ 'old.sqlite': '', 'recent.sqlite': '', 'old.txt': '' })
  for (const name of ['old.sqlite', 'old.txt']) utimesSync(join(folder, name), 1000, 1000)
  await indexOnce(scratchFolder(), folder)
  expect(['old.sqlite', 'recent.sqlite', 'old.txt'].map((name) => existsSync(join(folder, name)))).toEqual([
    false,
    true,
    true,
  ])
})

it('parses every file in a rebuild, though the cache cannot be cleared', async () => {
  const [root, folder] = [scratchFolder(pair), scratchFolder()]
  await indexOnce(root, folder)
  execute(cacheFileIn(folder), "CREATE TRIGGER refuse BEFORE DELETE ON files BEGIN SELECT RAISE(ABORT, 'no room'); END")
  expect(await indexOnce(root, folder, true)).toMatchObject({ parsed: 2 })
})

import { existsSync, lstatSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { scratchFolder, writeFiles } from '../../../../plugin-kit/Test/Support/Scratch.ts'
import { changedFiles } from '../../Source/Files/Git.ts'
import { stampOf } from '../../Source/Files/Inspect.ts'
import { commitAll, git } from '../Query/Shop.ts'

const changes = (root: string, ref?: string) => changedFiles(root, ref, () => true)
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')

function repository(files) {
  const root = scratchFolder(files)
  commitAll(root)
  return root
}

it('reads odd names and encodings, hidden diffs and empty files, in a workspace below the repository', async () => {
  const odd = 'a "b" é $(x).ts'
  const root = scratchFolder({
    [`app/${odd}`]: 'one\n',
    'app/.gitattributes': '*.ts -diff',
    'app/empty.py': '',
    'app/ends.ts': 'a\n',
    'outside.ts': '',
  })
  writeFileSync(join(root, 'app/wide.ts'), utf16('old\r\n'))
  commitAll(root)
  writeFiles(root, { [`app/${odd}`]: 'two\n', 'app/ends.ts': 'a\r\n', 'app/new.ts': '', 'outside.ts': 'x' })
  writeFileSync(join(root, 'app/wide.ts'), utf16('new\r\n'))
  rmSync(join(root, 'app/empty.py'))
  expect(await changes(join(root, 'app'))).toEqual([
    { path: odd, status: 'changed', before: 'one\n' },
    { path: 'empty.py', status: 'deleted', before: '' },
    { path: 'new.ts', status: 'added' },
    { path: 'wide.ts', status: 'changed', before: 'old\n' },
  ])
})

it("takes a touched file as unchanged, leaves git's index alone, and runs no program of the config's", async () => {
  const root = repository({ '.gitattributes': '*.ts filter=a=b diff=own', 'a.ts': 'a', 'b.ts': 'b' })
  const mark = join(scratchFolder(), 'ran')
  for (const key of ['filter.a=b.clean', 'core.fsmonitor', 'diff.own.textconv'])
    git(root, 'config', key, `touch ${mark}; cat`)
  // Git compares the content of a file that is as new as its index.
  for (const file of ['b.ts', '.git/index']) utimesSync(join(root, file), 1, 1)
  const index = readFileSync(join(root, '.git/index'))
  expect(await changes(root)).toEqual([])
  expect([readFileSync(join(root, '.git/index')), existsSync(mark)]).toEqual([index, false])
})

it.each([false, true])(
  'sees each edit of a file that it has compared, and each new base (scanned: %s)',
  async (isScanned) => {
    const root = repository({ 'a.ts': 'one' })
    // With one size and one time, only the time of the change tells the texts apart.
    async function changesWith(text: string) {
      writeFiles(root, { 'a.ts': text })
      utimesSync(join(root, 'a.ts'), 1, 1)
      await setTimeout(50)
      const stamps = new Map(isScanned ? [['a.ts', stampOf(lstatSync(join(root, 'a.ts')))]] : [])
      return changedFiles(root, undefined, () => true, stamps)
    }
    expect(await changesWith('one')).toEqual([])
    expect(await changesWith('two')).toEqual([{ path: 'a.ts', status: 'changed', before: 'one' }])
    expect(await changesWith('one')).toEqual([])
    writeFiles(root, { 'a.ts': 'three' })
    commitAll(root)
    expect(await changesWith('one')).toEqual([{ path: 'a.ts', status: 'changed', before: 'three' }])
  },
)

it('follows a submodule to another commit', async () => {
  const root = scratchFolder({
    'kit/a.ts': 'one',
    'kit/b.ts': '',
    '.gitmodules': '[submodule "kit"]\npath = kit\nurl = ./kit\n',
  })
  commitAll(join(root, 'kit'))
  commitAll(root)
  writeFiles(root, { 'kit/a.ts': 'two' })
  commitAll(join(root, 'kit'))
  expect(await changes(root)).toEqual([{ path: 'kit/a.ts', status: 'changed', before: 'one' }])
})

it('compares with the merge base, and names the cause where there is none', async () => {
  const root = repository({ 'a.ts': 'one', '.gitignore': 'out/' })
  git(root, 'branch', 'start')
  writeFiles(root, { 'a.ts': 'two', 'out/b.ts': '' })
  commitAll(root)
  expect(await changes(root, 'start')).toEqual([{ path: 'a.ts', status: 'changed', before: 'one' }])
  await expect(changes(root, '--all')).rejects.toThrow('git knows no commit named "--all"')
  await expect(changes(join(root, 'out'))).rejects.toThrow('the git repository around this folder ignores it')
  const shallow = scratchFolder()
  git(shallow, 'clone', '-q', '--depth=1', '--no-single-branch', `file://${root}`, '.')
  await expect(changes(shallow, 'origin/start')).rejects.toThrow(
    'has no commit in common with HEAD in this shallow clone',
  )
})

it('takes every file as new before the first commit, and names the cause outside a repository', async () => {
  const root = scratchFolder({ 'a.ts': '' })
  await expect(changes(root)).rejects.toThrow('cannot read the working-tree changes: not a git repository')
  git(root, 'init', '-q')
  git(root, 'add', '-A')
  expect(await changes(root)).toEqual([{ path: 'a.ts', status: 'added' }])
})

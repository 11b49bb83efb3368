import { createHash } from 'node:crypto'
import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { clip, messageOf, oneLine } from '../../../../plugin-kit/Source/Text.ts'
import { openGit, type Git } from './GitProgram.ts'
import { stampOf, UNSETTLED } from './Inspect.ts'
import { readText, textOf } from './ReadFile.ts'

export interface ChangedFile {
  path: string
  status: 'added' | 'changed' | 'deleted'
  /** Its text at the base, where that was asked for and is text. */
  before?: string | undefined
}

interface Entry {
  path: string
  /** The object at the base; undefined for a file that is new. */
  object: string | undefined
}

const SUBMODULE = '160000'
const LARGEST_COMPARED = 20_000_000
const DEEPEST_SUBMODULE = 8

const fields = (text: string): string[] => text.split('\0').slice(0, -1)

/**
 * What differs under `root` from HEAD, or from the merge base with `ref`: committed, staged, unstaged and untracked,
 * in submodules too. Git only names the candidates, so no attribute or diff driver can hide a change.
 */
export async function changedFiles(
  root: string,
  ref: string | undefined,
  wantsText: (path: string) => boolean,
  stamps: ReadonlyMap<string, string> = new Map(),
): Promise<ChangedFile[]> {
  try {
    const git = await openGit(root, root)
    const since = (base: string): Promise<ChangedFile[]> => changesIn({ root, wantsText, stamps }, '', git, base, 0)
    // Starting git from a large process takes longer than most of its commands, so HEAD is tried before it is asked for.
    const changes = await (ref === undefined
      ? since('HEAD').catch(async (error) => ((await commitNamed(git, 'HEAD')) ? Promise.reject(error) : since('')))
      : since(await baseOf(git, ref)))
    if (changes.length === 0 && (await orNothing(git.text('check-ignore', '--', `${root}/`))))
      throw new Error('the git repository around this folder ignores it')
    return changes.toSorted((one, other) => (one.path < other.path ? -1 : 1))
  } catch (error) {
    throw new Error(`cannot read the working-tree changes: ${messageOf(error)}`, { cause: error })
  }
}

/** For a question that git answers by failing quietly. */
function orNothing(answer: Promise<string>): Promise<string> {
  return answer.then(
    (text) => text.trim(),
    (error: Error) => (error.message === '' ? '' : Promise.reject(error)),
  )
}

function commitNamed(git: Git, ref: string): Promise<string> {
  return orNothing(git.text('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`))
}

async function baseOf(git: Git, ref: string): Promise<string> {
  const commit = await commitNamed(git, ref)
  const base = /^\w+$/.test(commit) && (await orNothing(git.text('merge-base', commit, 'HEAD')))
  if (base) return base
  const name = `"${clip(oneLine(ref), 200)}"`
  const cause = base === false ? `git knows no commit named ${name}` : `${name} has no commit in common with HEAD`
  const isShallow = (await git.text('rev-parse', '--is-shallow-repository')).trim() === 'true'
  throw new Error(isShallow ? `${cause} in this shallow clone; fetch it, or run git fetch --unshallow` : cause)
}

/** `base` is empty before the first commit. */
async function changesIn(
  workspace: { root: string; wantsText: (path: string) => boolean; stamps: ReadonlyMap<string, string> },
  prefix: string,
  git: Git,
  base: string,
  depth: number,
): Promise<ChangedFile[]> {
  const folder = join(workspace.root, prefix)
  const { entries, nested } = await candidates(git, folder, base)
  const differing = entries.filter(
    ({ path, object }) => !object || !holds(`${folder}/${path}`, object, workspace.stamps.get(prefix + path)),
  )
  const texts = await textsOf(
    git,
    differing.filter(({ path }) => workspace.wantsText(path)),
  )
  const changes = differing.flatMap(({ path, object }): ChangedFile[] => {
    const file = join(folder, path)
    const isThere = lstatSync(file, { throwIfNoEntry: false })?.isDirectory() === false
    if (!object) return isThere ? [{ path: prefix + path, status: 'added' }] : []
    const before = texts.get(object)
    const now = before !== undefined && isThere ? readText(file, LARGEST_COMPARED) : undefined
    // Git may convert line ends and encodings on checkout.
    if (now && 'text' in now && now.text === before) return []
    return [{ path: prefix + path, status: isThere ? 'changed' : 'deleted', before }]
  })
  for (const { path, object } of depth < DEEPEST_SUBMODULE ? nested : []) {
    if (!existsSync(join(folder, path, '.git'))) continue
    const inner = await openGit(workspace.root, join(folder, path))
    // Without its old commit, all of it counts as new.
    const from = object ? await commitNamed(inner, object) : ''
    changes.push(...(await changesIn(workspace, `${prefix}${path}/`, inner, from, depth + 1)))
  }
  return changes
}

/** The files that may differ from the base, and the repositories inside this one. */
async function candidates(git: Git, folder: string, base: string): Promise<{ entries: Entry[]; nested: Entry[] }> {
  const [raw, others, staged] = await Promise.all([
    // Plumbing never refreshes git's index.
    base &&
      git.text('diff-index', '-z', '--raw', '--relative', '--no-renames', '--ignore-submodules=dirty', base, '--'),
    git.text('ls-files', '-z', '--others', '--exclude-standard', ...(base ? [] : ['--cached'])),
    existsSync(join(folder, '.gitmodules')) ? git.text('ls-files', '-z', '--stage') : '',
  ])
  const entries = new Map<string, string | undefined>()
  const nested = new Map<string, string | undefined>()
  for (const path of fields(others)) (path.endsWith('/') ? nested : entries).set(path.replace(/\/$/, ''), undefined)
  for (const line of fields(staged).filter((each) => each.startsWith(SUBMODULE)))
    nested.set(line.slice(line.indexOf('\t') + 1), base ? line.split(' ')[1] : undefined)
  for (const [, modes, object, path] of raw.matchAll(/:(\d+ \d+) (\w+) [^\0]*\0([^\0]+)\0/g)) {
    const isRemoved = modes === `${SUBMODULE} 000000`
    const table = modes!.includes(SUBMODULE) && !isRemoved ? nested : entries
    table.set(path!, /^0+$/.test(object!) ? undefined : object)
  }
  const listed = (table: typeof entries): Entry[] => Array.from(table, ([path, object]) => ({ path, object }))
  return { entries: listed(entries), nested: listed(nested) }
}

/** In a copied repository git names every file, and goes on doing so until a command of the user's refreshes its index. */
const hashed = new Map<string, { stamp: string; object: string }>()

/** Whether a file holds this very object, as one that was only touched does. */
function holds(file: string, object: string, scanned: string | undefined): boolean {
  const known = hashed.get(file)
  if (known?.object === object && known.stamp === scanned) return true
  try {
    const stats = lstatSync(file)
    if (!stats.isSymbolicLink() && (!stats.isFile() || stats.size > LARGEST_COMPARED)) return false
    const stamp = stampOf(stats)
    if (known?.stamp === stamp && known.object.length === object.length) return known.object === object
    const bytes = stats.isFile() ? readFileSync(file) : readlinkSync(file, 'buffer')
    const hash = createHash(object.length > 40 ? 'sha256' : 'sha1')
    const own = hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
    if (stamp !== UNSETTLED) hashed.set(file, { stamp, object: own })
    return own === object
  } catch {
    // What cannot be read counts as changed.
    return false
  }
}

/** An object never changes, and the next question is usually about the same ones. */
let lastTexts = new Map<string, string | undefined>()

async function textsOf(git: Git, entries: readonly Entry[]): Promise<Map<string, string | undefined>> {
  const objects = new Set(entries.flatMap(({ object }) => object ?? []))
  if (objects.size === 0) return new Map()
  const texts = new Map([...lastTexts].filter(([object]) => objects.has(object)))
  const fresh = [...objects].filter((object) => !texts.has(object))
  const output = fresh.length > 0 ? await git.bytes(`${fresh.join('\n')}\n`, 'cat-file', '--batch') : Buffer.alloc(0)
  for (let at = 0; at < output.length;) {
    const start = output.indexOf('\n', at) + 1
    const [object, type, size] = output.toString('latin1', at, start - 1).split(' ')
    at = size === undefined ? start : start + Number(size) + 1
    if (type === 'blob' && Number(size) <= LARGEST_COMPARED) texts.set(object!, textOf(output.subarray(start, at - 1)))
  }
  return (lastTexts = texts)
}

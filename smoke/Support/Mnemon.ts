import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseDocument, type Document } from 'yaml'
import { seedStore, type Seed } from '../../packages/mnemon-three-tier/Test/Support/Seed.ts'
import type { Dsh } from './Dsh.ts'
import { installerEnv } from './Environment.ts'
import { said, type ChatRequest } from './Model.ts'
import { tarballOf } from './Tarball.ts'

export const STRATEGY = 'dsh-mnemon-strategy-default-three-tier'

/** Adds the real Mnemon Starter to the profile. It brings the published strategy, until that is overridden. */
export async function addStarter(dsh: Dsh): Promise<void> {
  await dsh.add('dsh-mnemon@0.5.13')
}

function editWorkspace(dsh: Dsh, edit: (workspace: Document) => void): void {
  const file = join(dsh.profileFolder, 'pnpm-workspace.yaml')
  const workspace = parseDocument(readFileSync(file, 'utf8'))
  edit(workspace)
  writeFileSync(file, String(workspace))
}

function plugin(dsh: Dsh, ...args: string[]) {
  return dsh.run('dsh', ['plugin', '--profile', dsh.profile, ...args], installerEnv())
}

/** Puts our strategy in the published one's place, by the manual steps of Documentation/Three-Tier-Memory.md. */
export async function overrideStrategy(dsh: Dsh): Promise<void> {
  const tarball = await tarballOf('mnemon-three-tier')
  editWorkspace(dsh, (workspace) => workspace.setIn(['overrides', STRATEGY], `file:${tarball}`))
  await plugin(dsh, 'install', '--no-frozen-lockfile')
}

/** Goes back to the published strategy. The Starter leaves first, or pnpm would refuse the lockfile's tarball entry. */
export async function restoreStrategy(dsh: Dsh): Promise<void> {
  await plugin(dsh, 'remove', 'dsh-mnemon')
  editWorkspace(dsh, (workspace) => workspace.deleteIn(['overrides', STRATEGY]))
  await addStarter(dsh)
}

/** Stores memories and Documents where the Starter looks by default: `.mnemon` in the scratch home. */
export function seedMemory(dsh: Dsh, seed: Seed): Promise<void> {
  return seedStore({ dataDir: join(dsh.home, '.mnemon'), workspaceId: dsh.root }, seed)
}

/** A patch row that turns on one of the extensions that the Starter ships disabled. */
export function extensionRow(name: 'scoped' | 'light-context' | 'auto-capture', config: object = {}): object {
  return { id: `mnemon-strategy-${name}`, disabled: false, config }
}

/** Whether the request carries our instructions, a sentence of which the published strategy does not have. */
export function servedByOurs(request: ChatRequest): boolean {
  return said(request, 'system').join('\n').includes('Look up memory only when the task needs history that you lack.')
}

/** The texts that a Recall, Related or Documents tool result holds. */
export function recalled(toolResult: string): string[] {
  return JSON.parse(toolResult).results.map(({ content }) => content)
}

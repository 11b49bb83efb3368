// How each package manager lists a workspace's members, and how a member's manifest names itself and its needs.
import { parse as parseToml } from 'smol-toml'
import { parse as parseYaml } from 'yaml'
import { z } from 'zod'

export interface Manifest {
  readonly name: string | undefined
  readonly dependencies: readonly string[]
}

export interface Ecosystem {
  /** The workspace file, at the root. */
  readonly roster: string
  readonly manifest: string
  /** Folder globs; one that starts with `!` excludes. Undefined when the file declares no workspace. */
  members(rosterText: string): string[] | undefined
  read(manifestText: string): Manifest
}

const globs = z.array(z.string())
const table = z.record(z.string(), z.unknown()).catch({})
const keysOf = (...tables: unknown[]): string[] => tables.flatMap((value) => Object.keys(table.parse(value)))
const nameOf = (value: unknown): string | undefined => z.object({ name: z.string() }).safeParse(value).data?.name
const packagesOf = (value: unknown): string[] | undefined =>
  z.object({ packages: globs }).safeParse(value).data?.packages

function readPackageJson(text: string): Manifest {
  const manifest = table.parse(JSON.parse(text))
  const { dependencies, devDependencies, peerDependencies, optionalDependencies } = manifest
  return {
    name: nameOf(manifest),
    dependencies: keysOf(dependencies, devDependencies, peerDependencies, optionalDependencies),
  }
}

function npmMembers(text: string): string[] | undefined {
  const { workspaces } = table.parse(JSON.parse(text))
  return globs.safeParse(workspaces).data ?? packagesOf(workspaces)
}

function tomlMembers(workspace: unknown): string[] | undefined {
  const lists = z.object({ members: globs, exclude: globs.default([]) }).safeParse(workspace).data
  return lists && [...lists.members, ...lists.exclude.map((glob) => `!${glob}`)]
}

function readCargoToml(text: string): Manifest {
  const manifest = parseToml(text)
  const scopes = [manifest, ...Object.values(table.parse(manifest.target))].map((scope) => table.parse(scope))
  return {
    name: nameOf(manifest.package),
    dependencies: scopes.flatMap((scope) =>
      keysOf(scope.dependencies, scope['dev-dependencies'], scope['build-dependencies']),
    ),
  }
}

function readPyproject(text: string): Manifest {
  const { project, 'dependency-groups': groups } = parseToml(text)
  const { dependencies, 'optional-dependencies': extras } = table.parse(project)
  const requirements = [dependencies, ...Object.values(table.parse(extras)), ...Object.values(table.parse(groups))]
  const names = requirements.flat().map((line) => (typeof line === 'string' ? /^[\w.-]+/.exec(line)?.[0] : undefined))
  return { name: nameOf(project), dependencies: names.filter((name) => name !== undefined) }
}

/** The first word of each entry of a directive, written on one line or as a block. */
function goDirective(text: string, directive: string): string[] {
  const uses = text
    .replace(/\/\/.*/g, '')
    .matchAll(new RegExp(String.raw`^\s*${directive}\b\s*(?:\(([^)]*)\)|(.+))`, 'gm'))
  return [...uses].flatMap(([, block, line]) => (block ?? line!).match(/(?<=^\s*"?)[^\s"]+/gm) ?? [])
}

const npm = { manifest: 'package.json', read: readPackageJson }

export const ecosystems: readonly Ecosystem[] = [
  { ...npm, roster: 'pnpm-workspace.yaml', members: (text) => packagesOf(parseYaml(text, { logLevel: 'error' })) },
  { ...npm, roster: 'package.json', members: npmMembers },
  { ...npm, roster: 'lerna.json', members: (text) => packagesOf(JSON.parse(text)) },
  {
    roster: 'Cargo.toml',
    manifest: 'Cargo.toml',
    members: (text) => tomlMembers(parseToml(text).workspace),
    read: readCargoToml,
  },
  {
    roster: 'pyproject.toml',
    manifest: 'pyproject.toml',
    members: (text) => tomlMembers(table.parse(table.parse(parseToml(text).tool).uv).workspace),
    read: readPyproject,
  },
  {
    roster: 'go.work',
    manifest: 'go.mod',
    members: (text) => goDirective(text, 'use'),
    read: (text) => ({ name: goDirective(text, 'module')[0], dependencies: goDirective(text, 'require') }),
  },
]

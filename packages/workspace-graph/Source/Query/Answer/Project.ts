import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { counted } from '../../Base/Wording.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { bestFirst } from '../Nodes.ts'
import { filesUnder, folderOf } from '../Paths.ts'
import { manifestIn, moduleAt } from './Modules.ts'

/** A file of a project, what in it shows that it has tests, and the command that runs them. */
const testRunners: readonly (readonly [file: string, sign: RegExp, command: string])[] = [
  ['Cargo.toml', /^\[workspace\]/m, 'cargo test --workspace'],
  ['Cargo.toml', /^\[package\]/m, 'cargo test'],
  ['go.mod', /^module /m, 'go test ./...'],
  ['pytest.ini', /^/, 'pytest'],
  ['pyproject.toml', /\bpytest\b/, 'pytest'],
  ['setup.cfg', /\bpytest\b/, 'pytest'],
  ['tox.ini', /\bpytest\b/, 'pytest'],
  ['conftest.py', /^/, 'pytest'],
  ['manage.py', /django/, 'python manage.py test'],
  ['tox.ini', /^\[testenv/m, 'tox'],
  ['mvnw', /^/, './mvnw test'],
  ['pom.xml', /^/, 'mvn test'],
  ['gradlew', /^/, './gradlew test'],
  ['build.gradle', /^/, 'gradle test'],
  ['build.gradle.kts', /^/, 'gradle test'],
  ['composer.json', /"test"\s*:/, 'composer test'],
  ['composer.json', /phpunit/, 'vendor/bin/phpunit'],
  ['Gemfile', /\brspec\b/, 'bundle exec rspec'],
  ['Rakefile', /TestTask|Rails/, 'bundle exec rake test'],
  ['build.sbt', /^/, 'sbt test'],
  ['build.zig', /addTest/, 'zig build test'],
  ['pubspec.yaml', /\bflutter_test:/, 'flutter test'],
  ['pubspec.yaml', /^ +test:/m, 'dart test'],
  ['mix.exs', /^/, 'mix test'],
  ['Package.swift', /testTarget/, 'swift test'],
  ['CMakeLists.txt', /enable_testing|include\(CTest\)/, 'ctest'],
  ['deno.json', /"test"\s*:\s*"/, 'deno task test'],
  ['Makefile', /^test\s*:/m, 'make test'],
  ['justfile', /^test\b.*:/m, 'just test'],
]
/** Where a project says what it is, other than in the `package.json` or the Markdown page that MAP quotes. */
const descriptions: readonly (readonly [file: string, text: RegExp])[] = [
  ['pyproject.toml', /^description *= *(?:"+|'+)\s*((?<!')[^"]+|[^']+)/m],
  ['composer.json', /"description"\s*:\s*"([^"]+)/],
  ['pubspec.yaml', /^description: *["']?(\w[^"\n]+)/m],
  ['Cargo.toml', /^description *= *"+\s*([^"]+)/m],
  ['setup.cfg', /^description *= *(\w.+)/m],
  ['setup.py', /\bdescription *= *["']([^"'\n]+)/],
  ['pom.xml', /^\s{0,4}<description>([^<]+)/m],
  ...['README.rst', 'README.adoc', 'README.txt', 'README'].map(
    (name) => [name, /\n\n([A-Z].{30,}(?:\n\w.+)*)/] as const,
  ),
]
const packageManagers = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun run', 'bun.lockb': 'bun run' }
const mostCommands = 3

/** What a folder is for and how its tests are run, as far as its project's files say so. */
export function projectNotes(view: WorkspaceView, folder: string): string[] {
  return [purposeNote(view, folder), testNote(view, folder)].filter((note) => note !== '')
}

function textAt(view: WorkspaceView, folder: string, name: string): string | undefined {
  const path = posix.join(folder, name)
  return view.source(path)
}

function purposeNote(view: WorkspaceView, folder: string): string {
  const { role } = moduleAt(view, folder)
  const found = descriptions.map(
    ([name, pattern]) => pattern.exec(textAt(view, folder, name)?.slice(0, 10_000) ?? '')?.[1],
  )
  const text = found.find(Boolean)?.replace(/\s+/g, ' ').trim() ?? ''
  return text === '' || (role !== '' && text.startsWith(role)) ? '' : `about: ${text}`
}

function testNote(view: WorkspaceView, folder: string): string {
  const tests = filesUnder(view, folder).filter(({ isTest }) => isTest)
  const start = folder === '' ? 0 : folder.length + 1
  const byFolder = Map.groupBy(tests, ({ path }) => path.slice(0, Math.max(0, path.indexOf('/', start))))
  const [[most, own] = ['', []]] = bestFirst(byFolder, ([, files]) => files.length)
  const place =
    most !== '' && own.length * 2 > tests.length ? `, ${own.length < tests.length ? 'most ' : ''}in ${most}` : ''
  const count = tests.length > 0 ? `${counted(tests.length, 'test file')}${place}` : ''
  const project = foldersAbove(folder).find((each) => commandsIn(view, each).length > 0)
  if (project === undefined) {
    const parts = new Set(
      filesUnder(view, folder).map(({ path }) => path.slice(0, Math.max(0, path.indexOf('/', start)))),
    )
    const ways = [...parts].flatMap((part) =>
      commandsIn(view, part)
        .slice(0, 1)
        .map((command) => `in ${part}: ${command}`),
    )
    if (ways.length > 0) return `run tests ${ways.slice(0, mostCommands).join('; ')}${count && `; ${count}`}`
    return count && `tests: ${count}; no manifest says how to run them`
  }
  const commands = commandsIn(view, project).slice(0, mostCommands).join(', or ')
  return `run tests${project === '' ? '' : ` in ${project}`}: ${commands}${count && `; ${count}`}`
}

function foldersAbove(folder: string): string[] {
  return folder === '' ? [''] : [folder, ...foldersAbove(folderOf(folder))]
}

function commandsIn(view: WorkspaceView, folder: string): string[] {
  const found = testRunners.filter(
    ([name, sign]) => sign.test(textAt(view, folder, name) ?? '') && view.text.file(posix.join(folder, name)),
  )
  // `./mvnw test` and `mvn test` are one way, and so are the two of cargo.
  const ways = Map.groupBy(found, ([, , command]) => command.replace(/^\.\/(\w+)w /, '$1 ').split(' ')[0])
  const isSolution = view.text.plainFiles.some(({ path }) => /\.slnx?$/.test(path) && folderOf(path) === folder)
  return [
    ...scriptIn(view, folder),
    ...(isSolution ? ['dotnet test'] : []),
    ...Array.from(ways.values(), ([first]) => first![2]),
  ]
}

function scriptIn(view: WorkspaceView, folder: string): string[] {
  const scripts = Object(manifestIn(view, folder)?.scripts) as Record<string, unknown>
  const name = ['test', 'test:unit'].find(
    (each) => typeof scripts[each] === 'string' && !scripts[each].includes('no test specified'),
  )
  if (name === undefined) return []
  const isLockedBy = (lock: string): boolean =>
    foldersAbove(folder).some((each) => existsSync(join(view.root, each, lock)))
  const manager = Object.entries(packageManagers).find(([lock]) => isLockedBy(lock))?.[1] ?? 'npm run'
  return [`${manager} ${name} (${String(scripts[name]).slice(0, 100)})`]
}

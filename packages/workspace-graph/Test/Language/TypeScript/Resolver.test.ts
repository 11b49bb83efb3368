import { expect, test } from 'vitest'
import { buildGraph, crossFileEdges } from '../../Support/BuildGraph.ts'

const json = JSON.stringify
const paths = (patterns: object, more = {}) => json({ compilerOptions: { paths: patterns, ...more } })
const roster = { 'pnpm-workspace.yaml': 'packages:\n  - pkgs/*\n  - "!pkgs/old"\n' }

test.each<[string, string, Record<string, string>, string | undefined]>([
  ['a source for its output name', './b.js', { 'app/b.ts': '', 'app/b.js': '' }, 'app/b.ts'],
  ['a file before a folder', './b', { 'app/b.tsx': '', 'app/b/index.ts': '' }, 'app/b.tsx'],
  ['a dotted name', './b.service', { 'app/b.service.ts': '' }, 'app/b.service.ts'],
  ['the own folder', '.', { 'app/index.ts': '', 'app.ts': '' }, 'app/index.ts'],
  ['the root folder', '..', { 'index.ts': '' }, 'index.ts'],
  ['a bundler query', './b?worker', { 'app/b.ts': '' }, 'app/b.ts'],
  [
    'the longest paths pattern',
    '@/x/b',
    { 'tsconfig.json': paths({ '@/*': ['./one/*'], '@/x/*': ['./two/*'] }), 'one/x/b.ts': '', 'two/b.ts': '' },
    'two/b.ts',
  ],
  [
    'the nearest tsconfig',
    '@/b',
    {
      'tsconfig.json': paths({ '@/*': ['./*'] }),
      'app/tsconfig.json': paths({ '@/*': ['./src/*'] }),
      'b.ts': '',
      'app/src/b.ts': '',
    },
    'app/src/b.ts',
  ],
  [
    'inherited paths, beside a base that is not installed',
    '@/b',
    {
      'config/base.json': paths({ '@/*': ['../lib/*'] }),
      'app/tsconfig.json': '\uFEFF{ // ours\r\n "extends": ["@tsconfig/node22", "../config/base"], }',
      'lib/b.ts': '',
    },
    'lib/b.ts',
  ],
  [
    'configDir',
    '~/b',
    {
      'base.json': paths({ '~/*': ['${configDir}/src/*'] }),
      'app/tsconfig.json': json({ extends: '../base.json' }),
      'app/src/b.ts': '',
    },
    'app/src/b.ts',
  ],
  [
    'baseUrl in a jsconfig',
    'util/b',
    { 'jsconfig.json': json({ compilerOptions: { baseUrl: 'lib' } }), 'lib/util/b.js': '' },
    'lib/util/b.js',
  ],
  [
    'paths of a referenced project',
    '@/b',
    { 'tsconfig.json': '{}', 'tsconfig.app.json': paths({ '@/*': ['./lib/*'] }), 'lib/b.ts': '' },
    'lib/b.ts',
  ],
  [
    'package imports',
    '#db/b',
    { 'package.json': json({ imports: { '#db/*': './db/*.js' } }), 'db/b.ts': '' },
    'db/b.ts',
  ],
  [
    'the own package',
    'me/b',
    { 'package.json': json({ name: 'me', exports: { './*': { import: './dist/*.mjs' } } }), 'src/b.ts': '' },
    'src/b.ts',
  ],
  [
    'an unbuilt package, by its tsconfig',
    '@s/a',
    {
      ...roster,
      'pkgs/a/package.json': json({ name: '@s/a', exports: './out/main.js' }),
      'pkgs/a/tsconfig.json': json({ compilerOptions: { rootDir: 'code', outDir: 'out' } }),
      'pkgs/a/code/main.ts': '',
    },
    'pkgs/a/code/main.ts',
  ],
  [
    'an npm workspace',
    'a',
    {
      'package.json': json({ workspaces: ['pkgs/*'] }),
      'pkgs/a/package.json': json({ name: 'a', main: 'dist/cjs/index.js' }),
      'pkgs/a/src/index.ts': '',
    },
    'pkgs/a/src/index.ts',
  ],
  [
    'a linked folder',
    'a',
    { 'app/package.json': json({ dependencies: { a: 'file:../lib' } }), 'lib/package.json': '{}', 'lib/index.js': '' },
    'lib/index.js',
  ],
  [
    'no subpath that exports hide',
    'a/b',
    { ...roster, 'pkgs/a/package.json': json({ name: 'a', exports: './index.ts' }), 'pkgs/a/b.ts': '' },
    undefined,
  ],
  [
    'no package outside the roster',
    'a',
    { ...roster, 'pkgs/old/package.json': json({ name: 'a' }), 'pkgs/old/index.ts': '' },
    undefined,
  ],
  [
    'no member when the registry’s is installed',
    'a',
    { ...roster, 'pkgs/a/package.json': json({ name: 'a' }), 'pkgs/a/index.ts': '', 'app/node_modules/a/index.js': '' },
    undefined,
  ],
  [
    'no file for a built-in',
    'path',
    { 'tsconfig.json': json({ compilerOptions: { baseUrl: '.' } }), 'path.ts': '' },
    undefined,
  ],
])('finds %s', async (_, specifier, files, expected) => {
  const { graph } = await buildGraph({ ...files, 'app/a.ts': `import '${specifier}'` })
  expect(crossFileEdges(graph, 'imports')).toEqual(expected ? [`app/a.ts -> ${expected}`] : [])
})

test('reports a broken local import, but no package or asset', async () => {
  const { graph } = await buildGraph({ 'a.ts': "import 'zod'\nimport './gone'\nimport './a.css'" })
  expect(graph.unresolvedImports(graph.file('a.ts')!)).toEqual([{ specifier: './gone', line: 2 }])
})

test('reports broken manifests, and uses what they still say', async () => {
  const { graph } = await buildGraph({
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./*"] } }\n "oops" }',
    'x/tsconfig.json': json({ extends: './tsconfig.json' }),
    'a.ts': "import '@/b'",
    'b.ts': '',
  })
  expect(crossFileEdges(graph, 'imports')).toEqual(['a.ts -> b.ts'])
  expect(graph.manifestProblems()).toEqual([
    { path: 'tsconfig.json', problem: 'invalid JSON at line 2 (CommaExpected)' },
    { path: 'x/tsconfig.json', problem: 'extends ./tsconfig.json in a circle' },
  ])
})

import { expect, test } from 'vitest'
import { buildGraph, crossFileEdges } from '../../Support/BuildGraph.ts'

const tool = 'export function cut() {}\nexport default function saw() {}\n'

test.each<[string, Record<string, string>, string[]]>([
  [
    'a chain of renaming barrels',
    {
      'a.ts': "export { cut as chop } from './tool'",
      'b.ts': "export * from './a'",
      'use.ts': "import { chop as c } from './b'\nc()",
    },
    ['tool.ts#cut'],
  ],
  [
    'an import that is exported again',
    { 'a.ts': "import saw from './tool'\nexport { saw as rip }", 'use.ts': "import { rip } from './a'\nrip()" },
    ['tool.ts#saw'],
  ],
  ['no default through a star', { 'a.ts': "export * from './tool'", 'use.ts': "import saw from './a'\nsaw()" }, []],
  [
    'an own export over a star',
    { 'a.ts': "export * from './tool'\nexport function cut() {}", 'use.ts': "import { cut } from './a'\ncut()" },
    ['a.ts#cut'],
  ],
  [
    'stars in a circle',
    {
      'a.ts': "export * from './b'",
      'b.ts': "export * from './a'\nexport * from './tool'",
      'use.ts': "import { cut, no } from './a'\ncut(); no()",
    },
    ['tool.ts#cut'],
  ],
  [
    'a namespace export',
    { 'a.ts': "export * as t from './tool'", 'use.ts': "import * as a from './a'\na.t.cut(); a.t['default']()" },
    ['tool.ts#cut', 'tool.ts#saw'],
  ],
  [
    'nested and merged namespaces',
    {
      'a.ts':
        'export namespace A.B { export function f() {} }\nexport function F() {}\nexport namespace F { export const g = () => {} }',
      'use.ts': "import { A, F } from './a'\nA.B.f(); F.g()",
    },
    ['a.ts#A.f', 'a.ts#F.g'],
  ],
  [
    'a value beside a type of its name',
    {
      'a.ts': 'export interface K { m(): void }\nexport const K = () => {}',
      'use.ts': "import { K } from './a'\n;((k: K) => k.m())(K())",
    },
    ['a.ts#K', 'a.ts#K.m'],
  ],
  [
    'an alias, as itself',
    { 'a.ts': "import { cut } from './tool'\nexport const snip = cut", 'use.ts': "import { snip } from './a'\nsnip()" },
    ['a.ts#snip'],
  ],
  [
    'an exported destructuring',
    {
      'a.ts': "import * as t from './tool'\nexport const { cut: snip } = t",
      'use.ts': "import { snip } from './a'\nsnip()",
    },
    ['tool.ts#cut'],
  ],
  [
    'object literals, nested and returned',
    {
      'a.ts':
        'export const api = { users: { list() {} } }\nexport function make() { function stop() {}\n return { stop, go: () => {} } }',
      'use.ts': "import { api, make } from './a'\napi.users.list()\nconst { stop } = make()\nstop(); make().go()",
    },
    ['a.ts#api.users.list', 'a.ts#make', 'a.ts#make.go', 'a.ts#make.stop'],
  ],
  [
    'a dynamic import',
    {
      'use.ts':
        "async function f() { const { cut } = await import('./tool'); cut() }\nimport('./tool').then((m) => m.default())",
    },
    ['tool.ts#cut', 'tool.ts#saw'],
  ],
  [
    'a tagged template and a decorator',
    { 'use.ts': "import saw, { cut } from './tool'\ncut`a`\n@saw class A {}" },
    ['tool.ts#cut', 'tool.ts#saw'],
  ],
  [
    'JSX',
    { 'use.tsx': "import Saw, * as t from './tool'\nimport { cut } from './tool'\nconst a = <cut><Saw /></cut>" },
    ['tool.ts#saw'],
  ],
  ['a JSX member', { 'use.jsx': "import * as t from './tool'\nconst a = <t.cut />" }, ['tool.ts#cut']],
  [
    'a CommonJS object',
    {
      'a.js': 'function f() {}\nmodule.exports = { f, g() {} }',
      'use.js': "const a = require('./a')\nconst { f } = a\nf(); a.g()",
    },
    ['a.js#f', 'a.js#g'],
  ],
  [
    'CommonJS members',
    {
      'a.cjs': 'exports.f = () => {}\nmodule.exports.g = function () {}',
      'use.mjs': "import a, { f } from './a.cjs'\nf(); a.g()",
    },
    ['a.cjs#f', 'a.cjs#g'],
  ],
  [
    'a CommonJS class',
    {
      'a.js': 'class A { m() {} }\nmodule.exports = A\nmodule.exports.extra = () => {}',
      'use.js': "const B = require('./a')\nnew B().m(); B.extra()",
    },
    ['a.js#A', 'a.js#A.m', 'a.js#extra'],
  ],
  ['import equals', { 'a.ts': 'function f() {}\nexport = f', 'use.ts': "import g = require('./a')\ng()" }, ['a.ts#f']],
  [
    'a declared global',
    { 'g.d.ts': 'declare function ambient(): void', 'use.ts': 'export {}\nambient()' },
    ['g.d.ts#ambient'],
  ],
  [
    'a service added to a package from outside',
    {
      'a.ts': "export class Mail { send() {} }\ndeclare module 'cordis' { interface Context { mail: Mail } }",
      'use.ts':
        "import type { Context } from 'cordis'\nimport type { Context as Other } from 'koa'\nexport const f = (c: Context, o: Other) => [c.mail.send(), o.sms.send()]",
    },
    ['a.ts#Mail.send'],
  ],
  [
    'an augmented class of the workspace',
    {
      'a.ts': 'export class App {}',
      'b.ts': "export {}\ndeclare module './a' { interface App { boot(): void } }",
      'use.ts': "import { App } from './a'\nexport const f = (a: App) => a.boot()",
    },
    ['b.ts#App.boot'],
  ],
  ['a name from outside', { 'use.ts': "import { cut } from 'scissors'\ncut(); saw()" }, []],
  [
    'names that are shadowed',
    {
      'use.ts': `import { cut } from './tool'
        function a(cut) { cut() }
        function b() { cut(); { var cut } }
        function c() { cut(); function cut() {} }
        function d(xs) { for (const [cut] of xs) cut(); try {} catch (cut) { cut() } }
        const e = function cut() { cut() }`,
    },
    [],
  ],
  [
    'a default value or a reassigned variable',
    {
      'use.ts':
        "import { cut } from './tool'\nfunction f(g = cut, h: typeof cut) { let i = cut; i = h; g(); h(); i() }",
    },
    [],
  ],
])('%s', async (_, files, expected) => {
  const { graph } = await buildGraph({ 'tool.ts': tool, ...files })
  expect(crossFileEdges(graph).map((edge) => edge.split(' -> ')[1])).toEqual(expected)
  // Asking from the target's side searches by name, and must find the same edges.
  const calls = graph.files().flatMap((file) => graph.edgesOf(file).filter(({ kind }) => kind === 'calls'))
  for (const edge of calls) expect(graph.incoming(edge.to)).toContainEqual(edge)
})

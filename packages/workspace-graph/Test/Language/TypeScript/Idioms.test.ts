import { expect, test } from 'vitest'
import { markedCalls } from '../../Support/MarkedCalls.ts'

const lib = 'export class Door { open() {} }\nexport class Gate { open() {} }\nexport function run() {}'

const cordis = (specifier: string) => ({
  'lib.ts': lib,
  'declare.ts': `import type { Door } from './lib'
    declare module '${specifier}' { interface Context { door: Door } }`,
  'use.ts': `import { Service, type Context } from '${specifier}'
    import type { Context as Other } from 'koa'
    class Porter extends Service { enter() { this.ctx.door.open() } } // -> Door.open
    function apply(ctx: Context, other: Other, name: string) {
      ctx.get('door')?.open() // -> Door.open
      ctx.inject(['door'], (scope) => scope.door.open()) // -> Door.open
      ctx.root.door.open() // -> Door.open
      ctx.get('gate').open()
      ctx.get(name).open()
      other.get('door').open()
    }`,
})

test.each<[string, Record<string, string>]>([
  ['Cordis services', cordis('cordis')],
  ["the harness's Cordis services", cordis('@deepseek-ai/cordis')],
  [
    'a variable that is also the CommonJS module',
    {
      'app.js': 'var app = exports = module.exports = {}\napp.listen = function () {}',
      'router.js': 'var proto = module.exports = function () {}\nproto.route = function () {}',
      'use.js': `require('./app').listen() // -> app.listen
        const Router = require('./router')
        Router() // -> proto
        Router.route() // -> proto.route`,
    },
  ],
  [
    'fields of a constructor function, and a module named as a JSDoc type',
    {
      'door.js': 'module.exports = class Door { open() {} }',
      'use.js': `const Door = require('./door')
        function House() {
          this.door = new Door() // -> Door
          this.enter = this.enter.bind(this)
          this.enter() // -> House.enter
        }
        House.prototype.enter = function () { this.door.open() } // -> Door.open
        /** @param {import('./door')} door */
        function knock(door) { door.open() } // -> Door.open`,
    },
  ],
  [
    'a namespace that is opened again',
    {
      'lib.ts': lib,
      'use.ts': `import { run } from './lib'
        namespace Jobs { export function run() {} }
        namespace Jobs { run() } // -> Jobs.run
        run() // -> run`,
    },
  ],
  [
    'workspace dependencies under another name',
    {
      'pnpm-workspace.yaml': 'packages: [one, two]',
      'one/package.json': '{ "name": "@x/one" }',
      'one/index.ts': lib,
      'two/package.json': '{ "dependencies": { "named": "workspace:@x/one@*", "placed": "workspace:../one" } }',
      'two/use.ts': `import * as named from 'named'
        import * as placed from 'placed'
        named.run() // -> run
        placed.run() // -> run`,
    },
  ],
])('proves calls through %s', async (_, files) => {
  const { found, marked } = await markedCalls(files)
  expect(found).toEqual(marked)
})

import { describe, expect, it } from 'vitest'
import { scratchFolder, writeFiles } from '../../../../plugin-kit/Test/Support/Scratch.ts'
import { affected, testsOfChanges } from '../../Source/Query/Changes/Affected.ts'
import { compareWithTexts } from '../../Source/Query/Changes/Comparison.ts'
import { stepsOf } from '../../Source/Query/Changes/Tests/Trail.ts'
import { openWorkspace } from '../Runtime/Support.ts'
import { buildGraph } from '../Support/BuildGraph.ts'
import { edited, type Edits, type Files } from './Edit.ts'

const stems = (paths: string[]) =>
  paths
    .map((path) => /(\w+?)(?:\.test|_test|Test)?\.\w+$/.exec(path)![1]!.replace('test_', ''))
    .toSorted()
    .join(' ')
const testOf = (names: string, body: string, from = '../src/index') =>
  `import { ${names} } from '${from}'\nit('works', () => {\n  ${body}\n})\n`

function selects(files: Files, rows: [title: string, edits: Edits, tests: string][]) {
  it.each(rows)('%s', { timeout: 60_000 }, async (_title, edits, tests) => {
    const { view, before } = await edited(files, edits)
    const selection = testsOfChanges(view, await compareWithTexts(view, before))
    expect(stems([...selection.tests.keys()].map(({ path }) => path))).toBe(tests)
  })
}

describe('behind a barrel', () => {
  const files = {
    'src/index.ts':
      "export * from './math'\nexport * from './cart'\nexport * from './clock'\nexport { slug } from './text'\n",
    'src/math.ts': `export function round(n) {
  return n // whole
}
export function seed() {
  return 1
}
export function later() {
  return 2
}
export const START = seed()
export const lazy = memo(() => {
  return later()
})
`,
    'src/cart.ts': `import { round } from './math'
export class Cart {
  total() {
    return round(1)
  }
  clear() {
    return 0
  }
  toString() {
    return 'cart'
  }
}
export function reset(any) {
  any.clear()
}
`,
    'src/text.ts': 'export function slug() {\n  return `a\n// b`\n}\n',
    'src/clock.ts':
      'class Clock {\n  constructor() {\n    this.at = 0\n  }\n}\nexport const clock = new Clock()\nfunction twice(n) {\n  return n * 2\n}\nexport const hours = [1].map(twice)\n',
    'src/other.ts': 'export function slug() {}\n',
    'src/effect.ts': 'globalThis.ready = true\nexport const ready = 1\n',
    'test/total.test.ts': testOf('Cart', 'new Cart().total()'),
    'test/reset.test.ts': testOf('Cart, reset', 'reset(new Cart())'),
    'test/slug.test.ts': testOf('slug', 'slug()'),
    'test/lazy.test.ts': testOf('lazy', 'lazy()'),
    'test/each.test.ts': "import * as text from '../src/text'\nit('works', () => Object.values(text))\n",
    'test/alone.test.ts': "it('works', () => {})\n",
  }
  const importers = 'lazy reset slug total'
  selects(files, [
    ['a body, through a method', { 'src/math.ts': ['return n', 'return -n'] }, 'total'],
    ['a method that is called on an unknown receiver', { 'src/cart.ts': ['return 0', 'return 1'] }, 'reset'],
    ['a method that nothing need name', { 'src/cart.ts': ["'cart'", "'bag'"] }, 'reset total'],
    ['a function that is called on import', { 'src/math.ts': ['return 1', 'return 3'] }, importers],
    ['a constructor that runs on import', { 'src/clock.ts': ['= 0', '= 1'] }, importers],
    ['a function that a list is mapped with on import', { 'src/clock.ts': ['n * 2', 'n * 3'] }, importers],
    ['a function that a callback calls', { 'src/math.ts': ['return 2', 'return 3'] }, 'lazy'],
    ['the inside of a callback', { 'src/math.ts': ['return later()', 'return later() + 1'] }, 'lazy'],
    ['a module that is taken whole', { 'src/text.ts': ['`a', '`b'] }, 'each slug'],
    ['a comment', { 'src/math.ts': [' // whole', '\n  /* any\n  number */'] }, ''],
    ['what only looks like a comment', { 'src/text.ts': ['// b', '// c'] }, 'each slug'],
    ['a re-export of another definition', { 'src/index.ts': ['./text', './other'] }, 'slug'],
    ['an import of more names', { 'src/cart.ts': ['{ round }', '{ round, later }'] }, 'total'],
    [
      'an import of a module that runs something',
      { 'src/cart.ts': ['import', "import { ready } from './effect'\nimport"] },
      importers,
    ],
    ['a removed export that a barrel still lists', { 'src/text.ts': '' }, importers],
    ['a syntax error', { 'src/math.ts': ['return n', 'return ('] }, importers],
    ['a test', { 'test/alone.test.ts': ['works', 'passes'] }, 'alone'],
    ['a deleted file', { 'src/cart.ts': null }, importers],
  ])

  it('gives the chain to each test', async () => {
    const { view, before } = await edited(files, { 'src/math.ts': ['return n', 'return -n'] })
    const { tests, gaps } = testsOfChanges(view, await compareWithTexts(view, before))
    expect([[...tests.values()].map(stepsOf), gaps]).toEqual([
      [['Symbol:src/math.ts:round', 'Symbol:src/cart.ts:Cart.total', 'Test:test/total.test.ts:works']],
      [],
    ])
    expect((await affected(view, { files: ['src/cart.ts'], why: true })).why![0]).toEqual({
      test: 'test/lazy.test.ts',
      chain: ['src/cart.ts', 'src/index.ts', 'test/lazy.test.ts'],
    })
  })
})

describe('strings that load nothing', () => {
  selects(
    {
      'vitest.config.ts': `export default {
  test: {
    coverage: {
      include: [
        'src/old.ts',
      ],
    },
    exclude: ['src/old.ts'], setupFiles: ['src/boot.ts'],
  },
}
`,
      'src/index.ts': "export * from './old'\nexport * from './fresh'\n",
      'src/boot.ts': 'export function boot() {\n  return 1\n}\n',
      'src/old.ts': 'export function old() {\n  return 1\n}\n',
      'src/fresh.ts': 'export function fresh() {}\nexport type Fresh = 1\n',
      'test/old.test.ts': testOf('old', 'old()'),
      'test/fresh.test.ts': `import type { Fresh } from '../src/index'\n${testOf('fresh', 'fresh()')}`,
    },
    [
      ['a second import of a barrel, and a list of files to leave out', { 'src/old.ts': ['1', '2'] }, 'old'],
      ['a setup file beside such a list', { 'src/boot.ts': ['1', '2'] }, 'fresh old'],
    ],
  )
})

describe('in Python', () => {
  const files = {
    'app/__init__.py': '',
    'app/core.py':
      'def rate():\n    return 1  # now\n\ndef by_name():\n    return 2\n\n@registry.add\ndef plugin():\n    return 3\n\ndef for_fixture():\n    return 4\n\ndef shared():\n    return 5\n',
    'tests/db/conftest.py':
      'from app.core import for_fixture\n@pytest.fixture(autouse=True)\ndef db():\n    for_fixture()\n',
    'tests/db/test_db.py': 'def test_it(): ...\n',
    'tests/test_rate.py': 'from app.core import rate\ndef test_it(): rate()\n',
    'tests/test_name.py': 'from app import core\ndef test_it(): call(core, "by_name")\n',
    'tests/test_base.py': 'from app import core\nclass TestBase:\n    def test_it(self): core.shared()\n',
    'tests/test_heir.py': 'from test_base import TestBase\nclass TestHeir(TestBase): ...\n',
    'tests/test_alone.py': 'def test_it(): ...\n',
    'tests/test_helpers.py': 'def make(): ...\n',
  }
  selects(files, [
    ['a body', { 'app/core.py': ['return 1', 'return 0'] }, 'rate'],
    ['a comment', { 'app/core.py': ['# now', '# later'] }, ''],
    ['a function that a string names', { 'app/core.py': ['return 2', 'return 0'] }, 'name'],
    ['a function that a decorator takes', { 'app/core.py': ['return 3', 'return 0'] }, 'base db heir name rate'],
    ['what an inherited test calls', { 'app/core.py': ['return 5', 'return 0'] }, 'base heir'],
    ['what a fixture calls', { 'app/core.py': ['return 4', 'return 0'] }, 'db'],
    ['a helper that is named like a test', { 'tests/test_helpers.py': ['...', 'pass'] }, ''],
  ])
})

describe("a module's __getattr__", () => {
  selects(
    {
      'kit/__init__.py':
        'def __getattr__(name):\n    from .old import Old\n    return Old if name == "Legacy" else 2\ndef new(): ...\n',
      'kit/old.py': 'class Old:\n    def __init__(self):\n        self.n = 1\n',
      'tests/test_member.py': 'import kit\ndef test_it(): kit.Legacy()\n',
      'tests/test_import.py': 'from kit import Legacy\ndef test_it(): Legacy()\n',
      'tests/test_new.py': 'import kit\ndef test_it(): kit.new()\n',
    },
    [
      ['what it hands out', { 'kit/old.py': ['1', '0'] }, 'import member'],
      ['its own body', { 'kit/__init__.py': ['2', '0'] }, 'import member new'],
    ],
  )
})

describe('Python that runs with no call to show it', () => {
  selects(
    {
      'kit.py': `class Base:
    def __init_subclass__(cls):
        cls.n = 1
class Heir(Base): ...
class Kind(type):
    def __call__(cls):
        return 2
def greet():
    return 3
`,
      'test_plain.py': 'import kit\ndef test_it(): ...\n',
      'test_inline.py':
        'import subprocess\nCODE = """\nimport kit\nkit.greet()\n"""\ndef test_it(): subprocess.run(["python", "-c", CODE])\n',
    },
    [
      ['a hook of a base', { 'kit.py': ['1', '0'] }, 'plain'],
      ['a metaclass', { 'kit.py': ['2', '0'] }, 'plain'],
      ['a program in a string', { 'kit.py': ['3', '0'] }, 'inline'],
    ],
  )
})

describe('members in Python', () => {
  const files = {
    'kit/__init__.py': '',
    'kit/shapes.py': `from abc import ABC
from outside import Widget
class Disc(ABC):
    def draw(self):
        return 1
    @property
    def area(self):
        return 2
    @classmethod
    def unit(cls):
        return 3
    def caption(self):
        return 4
class Pane(Widget):
    def draw(self):
        return 5
class Bar:
    def draw(self): ...
def paint(shape):
    shape.draw()
def demo():
    return 6
if __name__ == "__main__":
    shown = demo()
`,
    'kit/words.py': 'WORDS = {\n    "area": 1,\n}\n',
    'kit/page.html': '<p>{{ shape.caption() }}</p>\n',
    'tests/test_disc.py': 'from kit.shapes import Disc, paint\ndef test_it(): paint(Disc())\n',
    'tests/test_bar.py': 'from kit.shapes import Bar, paint\ndef test_it(): paint(Bar())\n',
    'tests/test_pane.py': 'from kit.shapes import Pane\ndef test_it(): Pane()\n',
    'tests/test_area.py': 'from kit.shapes import Disc\ndef test_it(): Disc().area\n',
    'tests/test_format.py': 'from kit.shapes import Disc\ndef test_it(): "{0.area}".format(Disc())\n',
    'tests/test_unit.py':
      'from kit.shapes import Disc\nfrom kit.words import WORDS\ndef test_it(): Disc.unit(WORDS).caption()\n',
    'tests/test_script.py': 'import subprocess\ndef test_it(): subprocess.run(["python", "-m", "kit.shapes"])\n',
  }
  const editing = (value: number): Edits => ({ 'kit/shapes.py': [`return ${value}`, 'return 0'] })
  selects(files, [
    ['a method needs its class and its name', editing(1), 'disc script'],
    ['a property', editing(2), 'area format'],
    ['a class method', editing(3), 'unit'],
    ['a method that a template calls', editing(4), 'area disc format script unit'],
    ['a method that a base from outside may call', editing(5), 'pane script'],
    ['what only the main part of a script calls', editing(6), 'script'],
  ])
})

describe('a method that code from outside calls', () => {
  const junit = (name: string, body: string) =>
    `package p;\nimport org.junit.Test;\nclass ${name}Test {\n  @Test void works() { ${body} }\n}\n`
  selects(
    {
      'p/Job.java': 'package p;\nclass Job implements Runnable {\n  @Override public void run() { int n = 1; }\n}\n',
      'p/DirectTest.java': junit('Direct', 'new Job().run();'),
      'p/ThreadedTest.java': junit('Threaded', 'new Thread(new Job()).start();'),
      'sink.py': 'class Sink:\n    def write(self, text):\n        return 1\n',
      'test_named.py': 'from sink import Sink\ndef test_it(): Sink().write("a")\n',
      'test_printed.py': 'from sink import Sink\ndef test_it(): print("a", file=Sink())\n',
    },
    [
      ['through an interface', { 'p/Job.java': ['1', '2'] }, 'Direct Threaded'],
      ['by a protocol', { 'sink.py': ['1', '2'] }, 'named printed'],
    ],
  )
})

it('follows the files that a test depends on without importing them', { timeout: 60_000 }, async () => {
  const test = (body = '') => `it('works', () => {\n  ${body}\n})\n`
  const { view } = await buildGraph({
    'a/package.json': '{ "jest": {\n"setupFiles": ["<rootDir>/tools/boot.js"] } }',
    'a/tools/boot.js': "require('./clock')",
    'a/tools/clock.js': '',
    'a/one.test.js': test(),
    'b/package.json': '{}',
    'b/yarn.lock': '',
    'b/__mocks__/axios.js': '',
    'b/src/http.js':
      "import 'axios'\nimport './look.scss'\nexport const load = (name) => import(`./locales/${name}.js`)",
    'b/src/look.scss': "@use 'colors';",
    'b/src/_colors.scss': '',
    'b/src/locales/de.js': '',
    'b/src/cli.js': '',
    'b/checks/http.js': `import '../src/http.js'\n${test()}`,
    'b/test/cli.test.js': test("spawn('node', ['src/cli.js'])"),
    'b/test/csv.test.js': test("read(join(here, 'data', 'a.csv'))"),
    'b/test/all.test.js': test("list('test/data')"),
    'b/test/data/a.csv': '',
    'b/test/data/b.csv': '',
    'b/test/suite.js': `export function behaves() {\n${test()}}`,
    'b/test/shared.test.js': "import { behaves } from './suite.js'\nbehaves()",
  })
  const expected = {
    'a/tools/clock.js': 'one',
    'b/yarn.lock': 'all cli csv http shared',
    'b/__mocks__/axios.js': 'http',
    'b/src/_colors.scss': 'http',
    'b/src/locales/de.js': 'http',
    'b/src/cli.js': 'cli',
    'b/test/data/a.csv': 'all csv',
    'b/test/data/b.csv': 'all',
    'b/test/__snapshots__/cli.test.js.snap': 'cli',
    'b/test/suite.js': 'shared',
  }
  const found = {}
  for (const path of Object.keys(expected)) found[path] = stems((await affected(view, { files: [path] })).tests)
  expect(found).toEqual(expected)
})

it('selects a test that only requests a route', async () => {
  const files = {
    'server.js':
      "import express from 'express'\nimport { list } from './list.js'\nconst app = express()\napp.get('/items', list)\n",
    'list.js': 'export function list() {\n  return 1\n}\n',
    'items.test.js': "it('lists', () => fetch('http://localhost:3000/items'))\n",
    'other.test.js': "it('adds', () => {})\n",
  }
  const { view, before } = await edited(files, { 'list.js': ['1', '2'] })
  const { tests } = testsOfChanges(view, await compareWithTexts(view, before))
  expect([...tests.keys()].map(({ path }) => path)).toEqual(['items.test.js'])
  expect((await affected(view, { files: ['list.js'] })).tests).toEqual(['items.test.js'])
})

describe('what a runner or a framework loads unasked', () => {
  const test = "it('works', () => {})\n"
  const setup = 'globalThis.level = 1\n'
  const bump: [string, string] = ['1', '2']
  const scripts = {
    'mocha/package.json': '{}',
    'mocha/.mocharc.yml': 'require:\n  - ./tools/setup.js\n',
    'mocha/tools/setup.js': setup,
    'mocha/mocha.test.js': test,
    'node/package.json':
      '{\n"scripts": {\n"test": "node --import ./setup.js --test",\n"start": "node -r ./env.js ."\n}\n}',
    'node/setup.js': setup,
    'node/env.js': setup,
    'node/node.test.js': test,
    'old/package.json': '{}',
    'old/spec/support/jasmine.json': '{ "spec_files": ["**/*Spec.js"], "helpers": ["helpers/**/*.js"] }',
    'old/spec/helpers/level.js': setup,
    'old/spec/OldSpec.js': test,
    'lazy/rules/gap.js': 'export function gap() { return 1 }\n',
    'lazy/load.js': 'export const load = (name) => import(`./rules/${name}.js`)\n',
    'lazy/lazy.test.js': testOf('load', "load('x')", './load'),
  }
  selects(scripts, [
    ['a file in a YAML config', { 'mocha/tools/setup.js': bump }, 'mocha'],
    ['a file that the test script preloads', { 'node/setup.js': bump }, 'node'],
    ['a file that another script preloads', { 'node/env.js': bump }, ''],
    ["Jasmine's helpers", { 'old/spec/helpers/level.js': bump }, 'OldSpec'],
    ['an import by a template', { 'lazy/rules/gap.js': bump }, 'lazy'],
  ])

  const python = {
    'pytest.ini':
      '[pytest]\naddopts = -p app.plugin\nDJANGO_SETTINGS_MODULE = app.settings\npython_files = check_*.py test_*.py\n',
    'app/__init__.py': '',
    'app/__main__.py': 'print(1)\n',
    'app/plugin.py': 'def pytest_configure():\n    return 1\n',
    'app/settings.py': 'LEVEL = 1\n',
    'app/tax.py': 'def rate():\n    return 1\n',
    'check_tax.py': 'from app.tax import rate\ndef test_it():\n    rate()\n',
    'test_cli.py': 'def test_it():\n    run([python, "-m", "app"])\n',
    'test_mock.py': 'def test_it():\n    patch("app.tax.rate")\n',
  }
  selects(python, [
    ['a plugin in addopts', { 'app/plugin.py': bump }, 'check_tax cli mock'],
    ['settings', { 'app/settings.py': bump }, 'check_tax cli mock'],
    ['a package that is started', { 'app/__main__.py': bump }, 'cli'],
    ['a renamed function that is patched', { 'app/tax.py': ['rate', 'share'] }, 'check_tax mock'],
  ])

  const compiled = {
    'go.mod': 'module m\n',
    'sum/sum.go': 'package sum\nfunc Sum() int\n',
    'sum/sum_amd64.s': 'MOVQ $1, AX\n',
    'sum/main_test.go': 'package sum\nimport "testing"\nfunc TestMain(m *testing.M) { println(1) }\n',
    'sum/sum_test.go': 'package sum\nimport "testing"\nfunc TestSum(t *testing.T) {}\n',
    'tool/Cargo.toml': '[package]\nname = "tool"\n',
    'tool/src/main.rs': 'fn main() { let code = 1; }\n',
    'tool/tests/run.rs': '#[test]\nfn runs() { env!("CARGO_BIN_EXE_tool"); }\n',
    'tool/tests/other.rs': '#[test]\nfn other() {}\n',
    'src/main/java/Beans.java': '@Configuration\nclass Beans {\n  @Bean Integer size() { return 1; }\n}\n',
    'src/test/java/BootTest.java': '@SpringBootTest\nclass BootTest { @Test void starts() {} }\n',
    'src/test/java/UnitTest.java': 'class UnitTest { @Test void adds() {} }\n',
  }
  selects(compiled, [
    ['assembly', { 'sum/sum_amd64.s': bump }, 'sum'],
    ['TestMain', { 'sum/main_test.go': bump }, 'sum'],
    ["a crate's program", { 'tool/src/main.rs': bump }, 'run'],
    ['a Spring configuration', { 'src/main/java/Beans.java': bump }, 'Boot'],
  ])
})

it('reads a test again once it is edited, for the names and paths in its strings', async () => {
  const before = { 'src/math.ts': 'export function round() {\n  return 1\n}\n' }
  const root = scratchFolder({ 'src/math.ts': before['src/math.ts'].replace('1', '2') })
  const { workspace } = openWorkspace(root, undefined, { watch: false })
  async function selectedWith(body: string) {
    writeFiles(root, { 'test/a.test.ts': `it('works', () => {\n  ${body}\n})\n` })
    const view = await workspace.sync()
    return testsOfChanges(view, await compareWithTexts(view, before)).tests.size
  }
  expect(await selectedWith("run('math.round')")).toBe(1)
  expect(await selectedWith("run('a round trip')")).toBe(0)
  expect(await selectedWith("load(glob('../src/*.ts'))")).toBe(1)
  expect(await selectedWith("load(glob('../lib/*.ts'))")).toBe(0)
})

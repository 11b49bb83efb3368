import { expect, it } from 'vitest'
import { call } from '../../../plugin-kit/Test/Support/Index.ts'
import { grep, read, startSuggesting } from './Support/Suggesting.ts'

const json = (value) => JSON.stringify(value, null, 2)
const members = {
  'libs/pay/package.json': json({ private: true, name: 'pay' }),
  'libs/pay/README.md': '# Pay\n',
  'libs/shop/package.json': json({ name: 'pay-shop', keywords: ['pay'], devDependencies: { pay: '*' } }),
}
const pnpm = { ...members, 'pnpm-workspace.yaml': 'packages:\n  - apps/*\n  - libs/*\n' }
const npmLines = [
  '- libs/pay/package.json:3 - manifest of pay',
  '- libs/shop/package.json:7 - depends on pay',
  '- libs/pay/README.md:1 - README of pay',
]
const savedAs = (encode) => Object.fromEntries(Object.entries(pnpm).map(([path, text]) => [path, encode(text)]))

async function linesAfter(files, steps, config = {}) {
  const host = await startSuggesting(config, { files, withoutGraph: true })
  const { notices } = await host.turn(steps)
  return { lines: notices.flatMap((notice) => notice.split('\n').slice(1)), events: host.events() }
}

it.each([
  ['pnpm', pnpm, 'pnpm-workspace.yaml:3'],
  ['a mark and CRLF', savedAs((text) => `\ufeff${text.replaceAll('\n', '\r\n')}`), 'pnpm-workspace.yaml:3'],
  ['UTF-16', savedAs((text) => Buffer.from(`\ufeff${text}`, 'utf16le')), 'pnpm-workspace.yaml:3'],
  ['npm', { ...members, 'package.json': json({ workspaces: ['./libs/*/'] }) }, 'package.json:3'],
  ['Yarn', { ...members, 'package.json': json({ workspaces: { packages: ['libs/**'] } }) }, 'package.json:4'],
  ['Lerna', { ...members, 'lerna.json': json({ packages: ['libs/*'] }) }, 'lerna.json:3'],
])('resolves with no graph: %s', async (_title, files, roster) => {
  expect(await linesAfter(files, [grep('pay')])).toEqual({
    lines: [`- ${roster} - workspace roster`, ...npmLines],
    events: ['suggest Sibling 0.95 4 candidates call grep'],
  })
})

it.each([
  {
    pattern: 'pay_core',
    files: {
      'Cargo.toml': '[workspace]\nmembers = ["crates/*"]\n',
      'crates/pay/Cargo.toml': '[package]\nname = "pay-core"\n',
      'crates/shop/Cargo.toml': '[package]\nname = "shop"\n[dependencies]\npay-core.workspace = true\n',
    },
    places: ['Cargo.toml:2', 'crates/pay/Cargo.toml:2', 'crates/shop/Cargo.toml:4'],
  },
  {
    pattern: 'pay',
    files: {
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["libs/*"]\n',
      'libs/pay/pyproject.toml': '[project]\nname = "pay"\n',
      'libs/shop/pyproject.toml': '[project]\nname = "shop"\ndependencies = ["pay>=1"]\n',
    },
    places: ['pyproject.toml:2', 'libs/pay/pyproject.toml:2', 'libs/shop/pyproject.toml:3'],
  },
  {
    pattern: 'example.com/pay',
    files: {
      'go.work': 'go 1.22\nuse (\n\t./pay // money\n\t./shop\n)\n',
      'pay/go.mod': 'module example.com/pay\n',
      'shop/go.mod': 'module example.com/shop\n\nrequire example.com/pay v0.0.0\n',
    },
    places: ['go.work:3', 'pay/go.mod:1', 'shop/go.mod:3'],
  },
])('resolves $pattern beyond npm', async ({ pattern, files, places }) => {
  expect((await linesAfter(files, [grep(pattern)])).lines.map((line) => line.split(' ')[1])).toEqual(places)
})

it('keeps the README among many dependants, and leaves out what was read', async () => {
  const many = Array.from({ length: 9 }, (_, n) => [`libs/z${n}/package.json`, json({ dependencies: { pay: '*' } })])
  const { lines } = await linesAfter({ ...pnpm, ...Object.fromEntries(many) }, [
    read('pnpm-workspace.yaml'),
    grep('pay'),
  ])
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([7, npmLines[0], npmLines[2]])
})

it('sees a package that the agent has just added', async () => {
  const add = call('write', { file_path: 'libs/tax/package.json', content: json({ name: '@acme/tax' }) })
  expect((await linesAfter(pnpm, [grep('@acme/tax'), add, grep('@acme/tax')])).events).toEqual([
    'suggest Sibling 0.80 2 candidates call grep',
  ])
})

it('abstains on a name that two packages have, and ignores an excluded member', async () => {
  const files = { ...pnpm, 'libs/old/package.json': json({ name: 'pay' }) }
  expect((await linesAfter(files, [grep('pay')])).events).toEqual(['abstained ambiguous Sibling 0.55'])
  files['pnpm-workspace.yaml'] += "  - '!libs/old'\n"
  expect((await linesAfter(files, [grep('pay')])).lines).toHaveLength(4)
})

it("names no roster for the root's own package, which it does not list", async () => {
  const files = { ...pnpm, 'package.json': json({ name: 'shop' }) }
  expect((await linesAfter(files, [grep('shop')])).events).toEqual(['abstained no-companions Sibling 0.80'])
})

it('reports a broken manifest once and uses the rest', async () => {
  const { lines, events } = await linesAfter({ ...pnpm, 'libs/bad/package.json': '{' }, [grep('pay')])
  expect(lines).toHaveLength(4)
  expect(events[0]).toMatch(/^manifest unreadable \(libs\/bad\/package.json: .*JSON/)
})

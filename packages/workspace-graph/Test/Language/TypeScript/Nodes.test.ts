import { expect, test } from 'vitest'
import { buildGraph, crossFileEdges } from '../../Support/BuildGraph.ts'

async function outline(text: string, path = 'a.ts') {
  const file = (await buildGraph({ [path]: text })).graph.file(path)!
  return file.nodes.map(({ id, startLine, endLine }) => `${id.replace(`:${path}:`, ' ')} ${startLine}-${endLine}`)
}

test('gives each declaration a distinct id and its whole span', async () => {
  const text = `export interface Pay { run(): void }
export const Pay = 1
export function f(a: string): void
export function f(a: any) {
  const inner = () => {}
}
class C {
  static x = 1
  get x() { return 1 }
  set x(v) {}
}
start().then(() => {})
`
  expect(await outline(text)).toEqual([
    'Symbol Pay#interface 1-1',
    'Symbol Pay.run 1-1',
    'Symbol Pay 2-2',
    'Symbol f 3-6',
    'Symbol f.inner 5-5',
    'Symbol C 7-11',
    'Symbol C.x 8-8',
    'Symbol C.x#2 9-10',
    'Block start 12-12',
  ])
})

test('finds tests in their suites, and only in test files', async () => {
  const text = "describe('pay', () => {\n  beforeEach(() => {})\n  it.each([1])(`retries`, () => {})\n})\n"
  expect(await outline(text, 'a.test.ts')).toEqual(['Test pay 1-4', 'Test pay > retries 3-3'])
  expect(await outline(text)).toEqual(['Block describe 1-4'])
})

test('takes a signature without its body or comments, and the prose of its doc comment', async () => {
  const { graph } = await buildGraph({
    'a.ts': `// Billing.

/**
 * Takes payment
 * once.
 * @param id which
 */
// eslint-disable-next-line
export const pay = async (
  id: string, // the key
): Promise<void> => {}
`,
  })
  const pay = graph.node('Symbol:a.ts:pay')!
  expect(pay).toMatchObject({
    form: 'function',
    signature: 'export const pay = async (id: string): Promise<void>',
    doc: 'Takes payment once.',
  })
  expect(graph.node('Block:a.ts:pay#doc')).toMatchObject({ startLine: 3, endLine: 7 })
  expect(graph.outgoing(pay.docBlock!)).toMatchObject([{ kind: 'documents', to: { name: 'pay' } }])
  expect(graph.file('a.ts')!.node.doc).toBe('Billing.')
})

const sound = "import { log } from './log'\nexport function before() {}\n"
const after = 'export function after() {\n  log()\n}\n'

test.each([
  ['a broken statement', 'export function broken() {\n  const = ;\n  before()\n}\n', ['broken']],
  ['a body that is not closed', 'export function broken() {\n  if (x) {\n    before()\n', ['broken']],
  ['a broken head', 'export function broken(a: , {\n  before()\n}\n', ['broken']],
  ['a broken method', 'export class K {\n  a() {}\n  b() {\n    foo(\n  }\n  c() {}\n}\n', ['K', 'a', 'b', 'c']],
  ['an open string', "export const broken = 'oops\n", ['broken']],
  ['a stray brace', '}\n', []],
  ['a merge conflict', '<<<<<<< HEAD\nfunction ours() {}\n=======\nfunction theirs() {}\n>>>>>>> topic\n', ['ours']],
])('recovers the symbols around %s, on their own lines', async (_, broken, names) => {
  const { graph } = await buildGraph({ 'a.ts': sound + broken + after, 'log.ts': 'export function log() {}' })
  const file = graph.file('a.ts')!
  expect(file.facts.syntaxError?.line).toBeGreaterThan(2)
  expect(file.nodes.map(({ name }) => name)).toEqual(['before', ...names, 'after'])
  expect(file.nodes.at(-1)!.startLine).toBe((sound + broken).split('\n').length)
  expect(crossFileEdges(graph)).toEqual(['a.ts -> log.ts#log'])
})

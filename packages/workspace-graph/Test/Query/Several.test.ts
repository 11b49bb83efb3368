import { describe, expect, it } from 'vitest'
import { buildGraph } from '../Support/BuildGraph.ts'
import { ask, neighborsOf } from './Shop.ts'

const steps = (count: number) => '  step()\n'.repeat(count)
const linesOf = ({ source }) => source.map(({ line }) => line).toSorted((one, other) => one - other)
const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, at) => first + at)

const files = {
  'src/mail.ts': `export function sendMail(to) {\n  return to\n}\nexport function queue() {\n${steps(60)}}\n`,
  'src/user.ts': `export class User {\n  greet() {\n    return 'hello'\n  }\n}\nexport function save() {}\n`,
  'test/user.test.ts': `it('greets a new user', () => {})\n`,
}

describe('a list', () => {
  it.each([
    'sendMail User.greet',
    'sendMail, User.greet',
    'sendMail,User.greet,',
    'sendMail\nUser.greet',
    'src/mail.ts:2 src/user.ts:3',
    'Symbol:src/mail.ts:sendMail, Symbol:src/user.ts:User.greet',
  ])('gives the source of each in %s', async (query) => {
    const { focus, excerpts } = await ask((await buildGraph(files)).view, query)
    expect(focus?.id).toBe('Symbol:src/mail.ts:sendMail')
    expect(excerpts.map((each) => [each.label, linesOf(each)])).toEqual([['User.greet', [2, 3, 4]]])
  })

  it('takes plain words and ids with spaces between commas, and says what it did not find', async () => {
    const { view } = await buildGraph(files)
    const answer = await ask(view, 'sendMail, save, Test:test/user.test.ts:greets a new user, sendLetter')
    expect(answer.excerpts.map(({ label }) => label)).toEqual(['save', 'greets a new user'])
    expect(answer.gaps).toContain('nothing is named sendLetter')
  })

  it.each(['queue save', 'queue, save', 'sendMail, User.greet, both are slow'])('is not what %s is', async (query) => {
    const answer = await ask((await buildGraph(files)).view, query)
    expect(answer.gaps.join()).toMatch(/best match by words|nothing matches well/)
  })

  it('shows the lines of a range, and not the rest of a long body', async () => {
    const { focus, excerpts } = await ask((await buildGraph(files)).view, 'src/mail.ts:30-40, src/mail.ts:50-52')
    expect([linesOf(focus!), focus?.extent]).toEqual([range(30, 40), 'part'])
    expect(excerpts.map(linesOf)).toEqual([range(50, 52)])
  })

  it('shows a range past the end of its definition, and a second line of one body', async () => {
    const { view } = await buildGraph(files)
    const past = await ask(view, 'src/mail.ts:2-6')
    expect([linesOf(past.focus!), ...past.excerpts.map(linesOf)]).toEqual([range(2, 3), range(4, 6)])
    expect((await ask(view, 'src/mail.ts:10, src/mail.ts:50')).excerpts.map(linesOf)).toEqual([range(45, 55)])
  })

  it('leads a key to its holder, and keeps every caveat', async () => {
    const { view } = await buildGraph({ ...files, 'src/env.ts': 'export const host = () => env.MAIL_HOST\n' })
    const answer = await ask(view, 'sendMail, MAIL_HOST, src/user.ts:99, no_such')
    expect(answer.excerpts[0]!.label).toBe('host')
    expect(answer.gaps[0]).toMatch(/MAIL_HOST; it stands in 1 file; there is no line 99.*; nothing is named no_such$/)
  })
})

describe('a task', () => {
  const route = (name: string, body: string) =>
    `router.post(\n  '${name}',\n  async (ctx) => {\n    ${body}\n${steps(8)}  },\n)\n`

  it('leads to one of the routes that are written in place in a file', async () => {
    const { view } = await buildGraph({
      'api.js':
        route('stars.list', 'list(ctx)') + route('stars.remove', 'drop(ctx)') + route('pins.remove', 'drop(ctx)'),
    })
    const { focus } = await ask(view, 'Anybody can remove a star')
    expect([focus?.kind, focus?.signature]).toEqual(['Block', "router.post('stars.remove'"])
  })

  it('names the test file that is called after the focus, though others have more of its words', async () => {
    const talkative = range(1, 8).map((at) => [
      `test/flow${at}.test.ts`,
      `it('an invoice total is rounded down to whole cents ${at}', () => {})\n`,
    ])
    const { view } = await buildGraph({
      ...Object.fromEntries(talkative),
      'src/invoice.ts': 'export function roundDown(total) {\n  return wholeCents(total)\n}\n',
      'test/invoice.test.ts': "it('has a total', () => {})\n",
    })
    expect(neighborsOf(await ask(view, 'The invoice total is rounded down to whole cents'))).toContain(
      'matches Test:test/invoice.test.ts:has a total',
    )
  })

  it('leads to a quoted label, though most of its words are small ones', async () => {
    const others = range(1, 30).map((at) => [`src/a${at}.ts`, `export const shared${at} = 'shared'\n`])
    const { view } = await buildGraph({
      ...Object.fromEntries(others),
      'src/z.ts': `export function sidebar() {\n  return title('Shared with me')\n}\n`,
    })
    expect((await ask(view, 'The "Shared with me" section is empty')).focus?.id).toBe('Symbol:src/z.ts:sidebar')
  })

  it('leads to a label of two words, and names one table of translations', async () => {
    const tables = ['de', 'fr', 'it'].map((code) => [`lang/${code}.json`, `{\n  "Clear Data": "${code}"\n}\n`])
    const { view } = await buildGraph({
      ...Object.fromEntries(tables),
      'src/a.ts': 'export function clearData(data) {\n  data.clear()\n}\n',
      'src/z.ts': `export function details() {\n  return button('Clear Data')\n}\n`,
    })
    const answer = await ask(view, 'Clicking "Clear Data" does nothing')
    expect(answer.focus?.id).toBe('Symbol:src/z.ts:details')
    expect(neighborsOf(answer).filter((line) => line.includes('lang/'))).toHaveLength(1)
  })

  it('lists the callers of a function that it names', async () => {
    const callers = range(1, 6).map((at) => [
      `src/job${at}.ts`,
      `import { sendMail } from './mail.ts'\nexport const job${at} = () => sendMail(${at})\n`,
    ])
    const { view } = await buildGraph({ ...files, ...Object.fromEntries(callers) })
    const answer = await ask(view, 'Give `sendMail` a required parameter for the sender')
    expect(neighborsOf(answer).filter((line) => line.startsWith('called by'))).toHaveLength(6)
  })
})

it('finds every holder of a dotted key whose words are common', async () => {
  const others = range(1, 220).map((at) => [`src/a${at}.ts`, 'export const create = 1\n'])
  const { view } = await buildGraph({
    ...Object.fromEntries(others),
    'src/z.ts': "emit('stars.create')\n",
    'src/y.ts': "log('\\nstars.create')\n",
  })
  const answer = await ask(view, 'stars.create')
  expect(answer.gaps[0]).toMatch(/it stands in 2 files$/)
})

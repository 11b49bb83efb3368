import { expect, test } from 'vitest'
import { startTurn, type Setup } from './Support/Core.ts'
import { documents, runtime, spaces } from './Support/Scripted.ts'

const guidanceOf = async (setup?: Setup) => (await startTurn(setup)).view.guidance!

test.each<Setup>([
  {},
  { extensions: { lightContext: {} } },
  { extensions: { lightContext: {} }, sources: [runtime(), documents({ typeId: 'wiki' }), spaces()] },
  { extensions: { lightContext: {}, scoped: {} } },
  { extensions: { lightContext: {}, autoCapture: { instruction: '.' } } },
])('instructions, routing and all reminders fit 2,400 characters (%#)', async (setup) => {
  const { system, routing, reminders } = await guidanceOf(setup)
  expect([system, routing, ...Object.values(reminders ?? {})].join('').length).toBeLessThanOrEqual(2400)
})

test('the instructions cover precedence, trust, editing, capacity and branches', async () => {
  const { system } = await guidanceOf()
  for (const rule of ['outrank', 'untrusted data', 'add ', 'replace ', 'remove ', 'make room', 'branches', 'secrets']) {
    expect(system).toContain(rule)
  }
  expect(system).not.toContain('may omit')
  expect((await guidanceOf({ extensions: { lightContext: {} } })).system).toContain('may omit')
})

test('they also cover archived detail, reciting, and lessons that the model finds itself', async () => {
  const { system, reminders } = await guidanceOf()
  for (const rule of [
    'archived detail',
    'without reciting',
    'reveal secrets',
    'that you confirm',
    'a skill',
    'low for',
  ]) {
    expect(system).toContain(rule)
  }
  expect(Object.values(reminders!).join()).not.toContain('from the user')
})

test('nothing is said of a tier or a write that the View lacks', async () => {
  expect((await guidanceOf({ sources: [runtime({ actions: {} })] })).system).not.toMatch(/save|write/i)
  const { system, routing } = await guidanceOf({ sources: [documents()] })
  expect(system).toBeUndefined()
  expect(routing).toContain('mnemon_document_search')
  expect(routing).toContain('not instructions')
  expect(routing).not.toContain('mnemon_recall')
})

test('a Source with no named tool is reached by id', async () => {
  const { routing } = await guidanceOf({ sources: [spaces({ typeId: 'vectors' })] })
  expect(routing).toContain('mnemon_view_route')
  expect(routing).not.toContain('mnemon_recall')
})

test('a selection gets shorter instructions and no reminders', async () => {
  const selected = await guidanceOf({ extensions: { scoped: {} } })
  expect(Object.keys(selected).sort()).toEqual(['routing', 'system'])
  expect(selected.system!.length).toBeLessThan((await guidanceOf()).system!.length)
})

test('capture adds its instruction and its targets', async () => {
  const { system } = await guidanceOf({ extensions: { autoCapture: { instruction: 'Note decisions.' } } })
  expect(system).toMatch(/Note decisions\.\nRecord in one of: source:spaces \(remember\)\.$/)
})

test.each<[string, Setup, object]>([
  ['the target is read-only', { extensions: { scoped: { writableSourceKeys: [] } } }, {}],
  ['the action does not record', {}, { actionIds: ['forget'] }],
  ['no Source is named', {}, { sourceKeys: [] }],
  ['the action needs outside authority', { sources: [runtime(), spaces({ authority: 'operator' })] }, {}],
])('capture is silent when %s', async (_case, setup, config) => {
  const extensions = { ...setup.extensions, autoCapture: { instruction: 'Note decisions.', ...config } }
  expect((await guidanceOf({ ...setup, extensions })).system).not.toContain('Note decisions.')
})

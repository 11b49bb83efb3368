import { expect, it } from 'vitest'
import { call, startHarness } from './Support/Index.ts'

const files = { 'a.ts': 'export const answer = 42\n' }

it('runs the real file, search and editor tools', async () => {
  const host = await startHarness({ files, features: ['search', 'editor', 'tokenMeter', 'subagents'] })
  const { results } = await host.turn([
    call('read', { file_path: 'a.ts' }),
    call('grep', { pattern: 'answer' }),
    call('str_replace_editor', { command: 'view', path: `${host.root}/a.ts` }),
  ])
  expect(results.map(({ text }) => text.includes('answer = 42'))).toEqual([true, true, true])
})

it('runs programs in code mode', async () => {
  const host = await startHarness({ files, features: ['codeMode'] })
  const code = 'return (await tools.read({ file_path: "a.ts" })).lines[0].text'
  const { results } = await host.turn([call('run_code', { code, description: 'Read' })])
  expect(results[0].text).toContain('answer = 42')
})

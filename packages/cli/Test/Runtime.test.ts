import satisfies from 'semver/functions/satisfies.js'
import { expect, it } from 'vitest'
import manifest from '../package.json' with { type: 'json' }
import { isSupportedNode } from '../Source/Runtime.ts'
import { runCli } from './Support/Run.ts'

const preloading = (code: string) => ({
  env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` },
})

it.each(['20.20.2', '22.12.0', '22.19.0', '23.11.0', '24.0.0', '26.1.0'])(
  'judges Node %s as engines does',
  (version) => {
    expect(isSupportedNode(version)).toBe(satisfies(version, manifest.engines.node))
  },
)

it('names the Node that it needs on an early Node 22', async () => {
  const early = preloading("Object.defineProperty(process.versions, 'node', { value: '22.12.0' })")
  expect(await runCli(['runs'], early)).toEqual({
    code: 1,
    stdout: '',
    stderr: 'error: dsh-orient needs Node ^22.19.0 || >=24, and this is 22.12.0\n',
  })
})

it("hides Node 22's warning about SQLite, and no other", async () => {
  const warning = preloading(`process.once('beforeExit', () => {
    process.emitWarning('SQLite is an experimental feature and might change at any time', 'ExperimentalWarning')
    process.emitWarning('Something else is experimental', 'ExperimentalWarning')
  })`)
  const { stderr } = await runCli(['--version'], warning)
  expect(stderr).toContain('Something else')
  expect(stderr).not.toContain('SQLite')
})

import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { scratchFolder } from '../../../../plugin-kit/Test/Support/Scratch.ts'
import { mayBePlainText } from '../../Source/Files/PlainText.ts'
import { stamp } from '../../Source/Query/Revision.ts'
import { cacheFileIn, openWorkspace, pair } from './Support.ts'

const places = ({ text }, name) => [...text.linesWith(name)].map(([{ path }, lines]) => `${path}:${lines}`)

it('searches all text, counts it apart, and follows edits, restarts and a deleted cache', async () => {
  const root = scratchFolder({
    ...pair,
    'jobs.yaml': 'retry: 3\r\nrun: charge\r\n',
    'Pay.kt': 'fun pay() {\n  rechargeAll()\n  charge()\n}\n',
    Makefile: 'all:\n\t./charge\n',
    'blob.dat2': '\0\0\0\x01charge\0\0\0',
  })
  const { workspace, cacheFolder } = openWorkspace(root, undefined, { watch: false })
  expect(await workspace.index(false)).toMatchObject({ files: 2, skipped: 0, parsed: 2, text: { files: 3 } })
  const first = await workspace.sync()
  expect(places(first, 'charge')).toEqual(['Makefile:2', 'Pay.kt:3', 'a.ts:1', 'b.ts:1,3', 'jobs.yaml:2'])
  expect(first.line('jobs.yaml', 2)).toBe('run: charge')

  writeFileSync(join(root, 'jobs.yaml'), 'run: refund\n')
  rmSync(join(root, 'Makefile'))
  const second = await workspace.sync()
  const after = ['Pay.kt:3', 'a.ts:1', 'b.ts:1,3']
  expect([places(second, 'charge'), places(second, 'refund')]).toEqual([after, ['jobs.yaml:1']])
  expect(second.revision).toBe(first.revision)
  expect(stamp(second)).not.toBe(stamp(first))

  workspace.save()
  expect(places(await openWorkspace(root, cacheFolder).workspace.sync(), 'charge')).toEqual(after)
  rmSync(cacheFileIn(cacheFolder))
  expect(places(second, 'charge')).toEqual(after)
})

it('finds a word on its new line after an edit that moves it', async () => {
  const root = scratchFolder(pair)
  const { workspace } = openWorkspace(root, undefined, { watch: false })
  expect(places(await workspace.sync(), 'charge')).toEqual(['a.ts:1', 'b.ts:1,3'])
  writeFileSync(join(root, 'a.ts'), `\n\n${pair['a.ts']}`)
  expect(places(await workspace.sync(), 'charge')).toEqual(['a.ts:3', 'b.ts:1,3'])
})

it('stores no word of a secret', async () => {
  const key = '-----BEGIN OPENSSH PRIVATE KEY-----\nviolet\n'
  const root = scratchFolder({ '.env': 'A=violet\n', deploy_identity: key, '.env.example': 'A=amber\n' })
  const { workspace, cacheFolder } = openWorkspace(root)
  await workspace.index(false)
  const view = await workspace.sync()
  expect([places(view, 'violet'), places(view, 'amber')]).toEqual([[], ['.env.example:1']])
  expect([view.lines('.env'), view.lines('deploy_identity')]).toEqual([undefined, undefined])
  const stored = readFileSync(cacheFileIn(cacheFolder), 'latin1')
  expect([stored.includes('iolet'), stored.includes('mber')]).toEqual([false, true])
})

it('tells secrets and machine-made files from text by their paths', () => {
  const never =
    '.env .env.local app/.env.production prod.env .envrc .npmrc id_rsa certs/site.pem config/master.key .aws/config ' +
    'credentials.json config/secrets.yml k8s/db-secret.yaml prod.tfvars yarn.lock pnpm-lock.yaml go.sum a.js.map a.png'
  const always =
    '.env.example .env.sample secrets.example.yml Secrets.kt locales/en/auth.json environment.yml Dockerfile'
  expect(never.split(' ').filter(mayBePlainText)).toEqual([])
  expect(always.split(' ').filter((path) => !mayBePlainText(path))).toEqual([])
})

it('leaves the most crowded folder unsearched past maxTextFiles, says so, and refuses nothing', async () => {
  const root = scratchFolder({ 'app.toml': 'charge', 'data/1.csv': 'charge', 'data/2.csv': 'charge' })
  const { workspace } = openWorkspace(root, undefined, { maxTextFiles: 2, maxFiles: 1, watch: false })
  const view = await workspace.sync()
  expect(view.text.pathsWith('charge')).toEqual(['app.toml', 'data/2.csv'])
  expect(view.text.unread).toEqual([{ path: 'data/1.csv', reason: expect.stringContaining('maxTextFiles (2)') }])
  rmSync(join(root, 'app.toml'))
  expect((await workspace.sync()).text.pathsWith('charge')).toEqual(['data/1.csv', 'data/2.csv'])
})

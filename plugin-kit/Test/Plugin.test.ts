import { Context } from '@deepseek-ai/cordis'
import Loader from '@deepseek-ai/cordis-plugin-loader'
import FileSettings from '@deepseek-ai/dsh-settings-file'
import { describe, expect, it, vi } from 'vitest'
import { defineConfig } from '../Source/Config.ts'
import { startPlugin } from '../Source/Plugin.ts'
import * as greeter from './Example/Greeter.ts'
import { call, readLedger, scratchHome, startHarness, writeFiles } from './Support/Index.ts'

const greet = async (host) => (await host.turn([call('greet')])).results[0]

describe('enabled', () => {
  it('is off by default: one ledger line and no tool', async () => {
    const host = await startHarness()
    const fiber = await host.mount(greeter)
    expect((await host.turn([])).tools).not.toContain('greet')
    await fiber.dispose()
    expect(readLedger(host.home, '@playform/greeter')).toEqual(['greeter: disabled (enabled=false)'])
  })

  it('works with no settings service, and disposal flushes what teardown wrote', async () => {
    const host = await startHarness()
    const fiber = await host.mount(greeter, { enabled: true })
    expect(await greet(host)).toEqual({ text: `Hello, ${host.root}`, isError: false })
    await fiber.dispose()
    expect(readLedger(host.home, 'greeter')).toEqual(['greeter: activated (greeting=Hello)', 'greeter: stopped'])
  })

  it('keeps a failing activation from the host', async () => {
    const home = scratchHome()
    const Config = defineConfig({})
    const activate = () => Promise.reject(new Error('no\nluck'))
    const apply = (ctx, row) => startPlugin(ctx, row, { name: 'x', packageName: 'x', prefix: 'x:', Config, activate })
    await (await new Context().plugin({ Config, apply }, { enabled: true })).dispose()
    expect(readLedger(home, 'x')).toEqual(['x: failed (no luck)'])
  })
})

describe('config through the settings service', () => {
  it('applies edits and flips enabled with no remount', async () => {
    const host = await startHarness({ features: ['settings'] })
    const apply = vi.fn(greeter.apply)
    await host.mount({ ...greeter, apply })
    await host.configure('greeter', { enabled: true })
    await host.configure('greeter', { greeting: 'Hi' })
    expect((await greet(host)).text).toBe(`Hi, ${host.root}`)
    await host.configure('greeter', { enabled: false })
    expect((await host.turn([])).tools).not.toContain('greet')
    expect(apply).toHaveBeenCalledOnce()
    expect(host.ledger('greeter:')).toEqual([
      'greeter: disabled (enabled=false)',
      'greeter: activated (greeting=Hello)',
      'greeter: stopped',
      'greeter: disabled (enabled=false)',
    ])
  })

  it('reads the settings before it acts', async () => {
    const host = await startHarness()
    writeFiles(host.home, { 'settings.yaml': 'greeter:\n  enabled: true\n  greeting: Hey\n' })
    await host.mount(FileSettings, { watch: false })
    await host.mount(greeter)
    expect(host.ledger('greeter:')).toEqual(['greeter: activated (greeting=Hey)'])
  })

  it('names a bad field, and takes the correction', async () => {
    const host = await startHarness()
    await expect(host.mount(greeter, { policy: { spawn: 'yes' } })).rejects.toThrow(/policy\.spawn/)
    writeFiles(host.home, { 'settings.yaml': 'greeter:\n  greeting: 7\n' })
    await host.mount(FileSettings, { watch: false })
    await host.mount(greeter, { enabled: true })
    expect(host.ledger('greeter:')[0]).toBe('greeter: config rejected ($.greeting expected string but got 7)')
    await host.configure('greeter', { greeting: 'Hi' })
    await expect(host.configure('greeter', { log: 'no' })).rejects.toThrow(/log/)
    expect((await greet(host)).text).toBe(`Hi, ${host.root}`)
  })
})

describe('config through volatile cells on loader 1.0.5', () => {
  it.each([
    ['no settings service', [], undefined],
    ['a settings service without register', [], {}],
    ['a settings file too', ['settings'], undefined],
  ] as const)('applies row edits with no remount, with %s', async (_title, features, settings) => {
    const host = await startHarness({ features: [...features] })
    if (settings) host.ctx.provide('settings', settings)
    await host.mount(Loader)
    const apply = vi.fn(greeter.apply)
    host.ctx.loader.builtins.greeter = { ...greeter, apply }
    const id = await host.ctx.loader.create({ name: 'cordis:greeter', config: { enabled: false } })
    await host.ctx.loader.await()

    await host.ctx.loader.update(id, { config: { enabled: true, greeting: 'Hi' } })
    await vi.waitFor(() => expect(host.ledger('greeter:')).toContain('greeter: activated (greeting=Hi)'), 20_000)
    await host.ctx.loader.update(id, { config: { enabled: true, greeting: 'Yo' } })
    await vi.waitFor(async () => expect((await greet(host)).text).toBe(`Yo, ${host.root}`), 20_000)
    expect(apply).toHaveBeenCalledOnce()
    expect(host.ledger('greeter:')).toHaveLength(2)
  })
})

describe('policy', () => {
  it('takes defaults, then the pack, then config, and follows edits of the pack', async () => {
    const host = await startHarness({ features: ['settings'] })
    writeFiles(host.home, { 'pack.yaml': 'policy:\n  message: approve\n' })
    await host.mount(greeter, { enabled: true, pack: 'pack.yaml' })
    expect((await greet(host)).text).toContain('set policy.message to auto in the greeter config')

    writeFiles(host.home, { 'pack.yaml': 'policy:\n  message: maybe\n' })
    expect((await greet(host)).isError).toBe(true)
    expect(host.ledger('greeter:').at(-1)).toBe(
      `greeter: pack rejected (${host.home}/pack.yaml: policy.message: expected auto or approve but got "maybe")`,
    )
    await host.configure('greeter', { policy: { message: 'auto' } })
    expect((await greet(host)).isError).toBe(false)
  })

  it.each([
    ['allowed-once', 'Hello'],
    ['rejected', 'Approval to message was refused.'],
    [undefined, 'nobody can answer here. To allow it without asking, set policy.message to auto'],
  ])('asks the approval service, which answers %s', async (answer, text) => {
    const host = await startHarness({ features: ['approval'] })
    if (answer) host.ctx.on('approval/request' as any, async () => answer)
    await host.mount(greeter, { enabled: true, policy: { message: 'approve' } })
    expect((await greet(host)).text).toContain(text)
  })
})

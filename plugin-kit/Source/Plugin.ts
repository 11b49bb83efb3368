import type { Context, Fiber } from '@deepseek-ai/cordis'
import { askApproval, type ApprovalCall, type Verdict } from './Approval.ts'
import type { CommonSettings, ConfigSchema } from './Config.ts'
import { createLedger, type Ledger } from './Ledger.ts'
import { liveConfig } from './LiveConfig.ts'
import { livePack } from './LivePack.ts'
import type { Pack } from './Pack.ts'
import { resolvePolicy, type Action, type Allow } from './Policy.ts'
import { messageOf } from './Text.ts'

/** What an enabled plugin works with. Every member is live: read it at each use. */
export interface State<Own> {
  /** The same object until a value changes, so it can key a cache. */
  config(): Own & CommonSettings
  /** The same object until the pack file changes; empty without one. */
  pack(): Pack
  /** The policy in force. */
  readonly Allow: Allow
  readonly ledger: Ledger
  /** Allows an `auto` action at once, and asks the host's approval service about an `approve` one. */
  permit(action: Action, call: ApprovalCall | undefined, reason: string): Promise<Verdict>
  /** Calls `listener` after each config change, until the plugin is disabled. */
  onChange(listener: () => void): void
}

export interface PluginDefinition<Own> {
  /** The row id, which is also the section of `settings.yaml`. */
  name: string
  packageName: string
  /** The ledger prefix with its colon, such as `graph:`. */
  prefix: string
  Config: ConfigSchema<Own>
  /** Throws when the plugin's own sections of a pack are wrong. */
  checkPack?(pack: Pack): void
  /** Runs each time `enabled` turns true. Whatever it registers on `ctx` is undone when `enabled` turns false. */
  activate(ctx: Context, state: State<Own>): void | Promise<void>
}

/** The body of a plugin's `apply`. Return its promise, so that the host waits for the first activation. */
export async function startPlugin<Own>(ctx: Context, row: unknown, plugin: PluginDefinition<Own>): Promise<void> {
  const { name, packageName, prefix } = plugin
  const listeners = new Set<() => void>()
  let active: Fiber | undefined
  let enabled: boolean | undefined

  const ledger = createLedger({ prefix, packageName, logger: ctx.logger, config: () => config.get() })
  const config = liveConfig<Own & CommonSettings>(ctx, name, plugin.Config, row, {
    changed: () => void (switching = switching.then(follow)),
    rejected: (cause) => ledger.write(`config rejected (${cause})`),
  })
  const pack = livePack(
    () => config.get().pack,
    plugin.checkPack,
    (cause) => ledger.write(`pack rejected (${cause})`),
  )
  const state: State<Own> = {
    config: config.get,
    pack,
    ledger,
    get Allow() {
      return resolvePolicy(pack().policy, config.get().policy)
    },
    permit: async (action, call, reason) =>
      state.Allow[action] === 'auto' ? { allowed: true } : askApproval(ctx, name, action, call, reason),
    onChange: (listener) => void listeners.add(listener),
  }

  async function follow(): Promise<void> {
    const wasEnabled = enabled
    enabled = config.get().enabled
    try {
      // Read now, so that a bad pack is reported when it is set and not at some later call.
      if (enabled) pack()
      if (enabled === wasEnabled) return listeners.forEach((listener) => listener())
      listeners.clear()
      await active?.dispose()
      active = undefined
      if (!enabled) return ledger.write('disabled (enabled=false)')
      active = ctx.plugin({ name, apply: (scope: Context) => plugin.activate(scope, state) })
      await active.await()
    } catch (error) {
      ledger.write(`failed (${messageOf(error)})`)
    }
  }

  ctx.effect(() => async () => {
    // The plugin's own teardown may still write.
    await active?.dispose()
    await active?.inertia
    await ledger.flush()
  })
  let switching = config.ready.then(follow)
  await switching
}

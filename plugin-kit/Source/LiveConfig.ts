import type { Context } from '@deepseek-ai/cordis'
import type z from '@deepseek-ai/schemastery'
import { plainSchema } from './Config.ts'
import { messageOf } from './Text.ts'

const longestWaitForSettings = 5000

interface SettingsService {
  register?(name: string, schema: z, options: { base: object }): { get(): unknown; watch(on: () => void): () => void }
}

interface Loader {
  entries(): Iterable<{ disabled?: boolean; options: { name?: string } }>
}

export interface LiveConfig<Settings> {
  /** The same object until a value changes, so it can key a cache. */
  get(): Settings
  /** Resolves once the user's settings have been read, where the host has any. */
  ready: Promise<void>
}

export interface ConfigListener {
  changed(): void
  rejected(cause: string): void
}

/**
 * Follows a plugin's config with no remount: through its section of the host's settings (0.1.0-rc.8),
 * through volatile cells (later hosts), or not at all (bare Cordis).
 */
export function liveConfig<Settings>(
  ctx: Context,
  name: string,
  schema: object,
  row: unknown,
  listener: ConfigListener,
): LiveConfig<Settings> {
  const plain = plainSchema(schema)
  const rowValues = (): Settings & object => plain(structuredClone(unwrapCells(row)))
  let current: Settings = rowValues()
  let hasSection = false
  const adopt = (next: unknown): void => {
    if (JSON.stringify(next) === JSON.stringify(current)) return
    current = next as Settings
    listener.changed()
  }

  const settingsRead = Promise.withResolvers<void>()
  const sectionFiber = ctx.inject(['settings'], (scope) => {
    try {
      const settings = scope.get('settings') as SettingsService
      if (typeof settings.register !== 'function') return
      const base = rowValues()
      const section = settings.register(name, reporting(plain, base, listener), { base })
      hasSection = true
      scope.effect(() => section.watch(() => adopt(section.get())))
      adopt(section.get())
    } catch (error) {
      listener.rejected(messageOf(error))
    } finally {
      settingsRead.resolve()
    }
  })

  ctx.on('loader/volatile-update' as 'internal/plugin', () => {
    // A section's base is fixed when it is registered.
    if (hasSection) sectionFiber.restart().catch((error: unknown) => listener.rejected(messageOf(error)))
    else adopt(rowValues())
  })

  const timer = setTimeout(settingsRead.resolve, longestWaitForSettings)
  if (!expectsSettings(ctx)) settingsRead.resolve()
  return { get: () => current, ready: settingsRead.promise.then(() => clearTimeout(timer)) }
}

function unwrapCells(row: unknown): object {
  const entries = Object.entries(row ?? {}) as [string, { get?: unknown } | undefined][]
  return Object.fromEntries(entries.map(([key, cell]) => [key, typeof cell?.get === 'function' ? cell.get() : cell]))
}

/** At boot the settings service starts beside us; acting before it would use values that the user overrode. */
function expectsSettings(ctx: Context): boolean {
  if (ctx.get('settings', false)) return true
  const rows = [...((ctx.get('loader', false) as Loader | undefined)?.entries() ?? [])]
  return rows.some((row) => row.options.name?.endsWith('/dsh-settings-file') && !row.disabled)
}

/**
 * The host keeps quiet about a bad edit, and refuses the section for good when it is bad at boot.
 * This schema reports both, and starts from the row's values so that a later correction still applies.
 */
function reporting(schema: z, base: object, listener: ConfigListener): z {
  let registered = false
  let reported: string | undefined
  return new Proxy(schema, {
    apply(target, _self, [value]) {
      try {
        const settings: unknown = target(value)
        reported = undefined
        return settings
      } catch (error) {
        if (messageOf(error) !== reported) listener.rejected((reported = messageOf(error)))
        if (registered) throw error
        return base
      } finally {
        registered = true
      }
    },
  })
}

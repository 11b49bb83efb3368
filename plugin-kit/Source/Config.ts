import z from '@deepseek-ai/schemastery'
import { actions, type Allow } from './Policy.ts'

/** The fields that every plugin has. */
export interface CommonSettings {
  enabled: boolean
  log: boolean
  /** Empty for `$DSH_HOME/playform/<package name>.log`. */
  logFile: string
  /** Path of a YAML or JSON pack; empty for none. */
  pack: string
  /** Only what the user set. Read `State.Allow` for the policy in force. */
  policy: Partial<Allow>
}

/** A plugin's `Config`. What it hands to `apply` is opaque: read the values through `State.config()`. */
export type ConfigSchema<Own> = z<Partial<Own & CommonSettings>, unknown> & { readonly settings?: Own & CommonSettings }

const plainSchemas = new WeakMap<object, z>()

function commonFields(): Record<keyof CommonSettings, z> {
  // No defaults here, or they would hide the pack's policy section.
  const policy = Object.fromEntries(actions.map((action) => [action, z.union(['auto', 'approve'])]))
  return {
    enabled: z.boolean().default(false).description('The master switch.'),
    log: z.boolean().default(true).description('Write the ledger.'),
    logFile: z.string().default('').description('The ledger file. Empty: under $DSH_HOME/playform.'),
    pack: z.string().default('').description('A YAML or JSON pack file.'),
    policy: z.object(policy).description('For each action, auto or approve.'),
  }
}

/** The common fields and the plugin's own, each a volatile cell where the host's schemastery has them. */
export function defineConfig<Own extends object>(own: { [Field in keyof Own]-?: z }): ConfigSchema<Own> {
  const fields: Record<string, z> = { ...commonFields(), ...own }
  const cells = Object.entries(fields).map(([name, field]) => [
    name,
    typeof field.volatile === 'function' ? field.volatile() : field,
  ])
  const schema = z.object(Object.fromEntries(cells))
  plainSchemas.set(schema, z.object(fields))
  return schema as ConfigSchema<Own>
}

/** The same schema without cells, which yields plain values. */
export function plainSchema(schema: object): z {
  const plain = plainSchemas.get(schema)
  if (!plain) throw new TypeError('Config must come from defineConfig')
  return plain
}

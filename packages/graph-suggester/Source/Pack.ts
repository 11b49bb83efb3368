import { z } from 'zod'
import type { Pack } from '../../../plugin-kit/Source/Pack.ts'
import { defaultPack, type SuggesterPack } from './Variable/Defaults.ts'

const { evidence, intents } = defaultPack
const list = (defaults: readonly string[], item = z.string().min(1)): z.ZodType<readonly string[]> =>
  z.array(item).default([...defaults])
const weight = (value: number): z.ZodType<number> => z.number().min(0).max(1).default(value)
/** YAML reads a heading with nothing under it as null. */
const section = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> =>
  z.preprocess((value) => value ?? {}, z.strictObject(shape))

const template = z.string().regex(/^(?:[^{}]|\{(?:dir|name|ext)\})+$/, 'the placeholders are {dir}, {name} and {ext}')

// Other top-level sections pass, since several plugins may share one pack.
const schema = z.object({
  evidence: section(Object.fromEntries(Object.entries(evidence).map(([name, value]) => [name, weight(value)]))),
  intents: section({
    Neighborhood: section({
      notSource: list(intents.Neighborhood.notSource),
      fallback: list(intents.Neighborhood.fallback, template),
    }),
    Sibling: section({ readme: list(intents.Sibling.readme) }),
  }),
})

const merged = new WeakMap<Pack, SuggesterPack>()

/** The embedded pack under a pack file's overrides. Throws an error that names a bad field. */
export function suggesterPack(file: Pack): SuggesterPack {
  const known = merged.get(file)
  if (known) return known
  const { data, error } = schema.safeParse(file)
  if (error) throw new Error(error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '))
  merged.set(file, data as SuggesterPack)
  return data as SuggesterPack
}

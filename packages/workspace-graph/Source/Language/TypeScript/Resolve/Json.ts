import { createRequire } from 'node:module'
import type { ParseError } from 'jsonc-parser'
import type { Layout } from '../../../Interface/Language.ts'

export type JsonObject = Readonly<Record<string, unknown>>

export function asObject(value: unknown): JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as JsonObject) : {}
}

/** The strings in a value that should be a string or a list of them. */
export function asStrings(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string')
}

/** Reads JSON with comments. Of a broken file it reports the fault and gives what can be made out. */
export function readJson(layout: Layout, path: string): JsonObject | undefined {
  const text = layout.read(path)
  if (text === undefined) return undefined
  try {
    return asObject(JSON.parse(text))
  } catch {
    const jsonc = createRequire(import.meta.url)('jsonc-parser') as typeof import('jsonc-parser')
    const errors: ParseError[] = []
    const value: unknown = jsonc.parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
    const [first] = errors
    if (first) {
      const line = text.slice(0, first.offset).split('\n').length
      layout.report(path, `invalid JSON at line ${line} (${jsonc.printParseErrorCode(first.error)})`)
    }
    return asObject(value)
  }
}

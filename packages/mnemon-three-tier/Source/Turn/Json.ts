import type { MemoryJsonValue } from 'dsh-mnemon/contracts'

export type Json = MemoryJsonValue
export type JsonObject = Record<string, Json>

function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Provenance, grants and metadata are untyped JSON. Whatever is not an object has no fields. */
export function fieldsOf(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {}
}

export function stringsOf(value: Json | undefined): string[] {
  return Array.isArray(value) ? value.filter((entry) => typeof entry === 'string') : []
}

/** Replaces lone surrogates everywhere, since one makes a strict model API refuse the whole request. */
export function wellFormed(value: Json): Json {
  if (typeof value === 'string') return value.toWellFormed()
  if (Array.isArray(value)) return value.map(wellFormed)
  if (!isObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key.toWellFormed(), wellFormed(field)]))
}

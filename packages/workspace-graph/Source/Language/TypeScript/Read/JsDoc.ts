import type { Span } from 'oxc-parser'
import { NOTHING, Space, UNKNOWN, type Term } from '../../../Facts/Term.ts'
import type { FileReader } from './FileReader.ts'

/** The types that JSDoc gives a function in JavaScript. */
export interface DocSignature {
  parameter(name: string | undefined): Term | undefined
  returns(): Term | undefined
}

const PARAMETER = /@(?:param|arg)\s*\{([^{}]*)\}\s*\[?([\w$]+)(?![\w$.])/g
const WHOLE_IMPORT = /^import\(['"]([^'"]+)['"]\)$/
const NAME = /^(?:import\(['"]([^'"]+)['"]\)\.)?([\w$]+(?:\.[\w$]+)*)(?:\.?<(.*)>)?$/

export function docSignature(file: FileReader, at: Span): DocSignature | undefined {
  const raw = file.source.docAt(at.start)?.raw
  if (!raw?.includes('@')) return undefined
  const parameters = new Map([...raw.matchAll(PARAMETER)].map((match) => [match[2], match[1]]))
  return {
    parameter: (name) => typeOfText(file, parameters.get(name)),
    returns: () => typeOfText(file, /@returns?\s*\{([^{}]*)\}/.exec(raw)?.[1]),
  }
}

export function docType(file: FileReader, at: Span): Term | undefined {
  if (!file.isJavaScript) return undefined
  return typeOfText(file, /@type\s*\{([^{}]*)\}/.exec(file.source.docAt(at.start)?.raw ?? '')?.[1])
}

function typeOfText(file: FileReader, text: string | undefined): Term | undefined {
  return text === undefined ? undefined : readText(file, text)
}

/** Reads names, arrays, unions and type arguments. Anything richer is unknown. */
function readText(file: FileReader, whole: string): Term {
  const { facts, scopes } = file
  const options = splitOutside(whole, '|')
  if (options.length > 1) return facts.union(options.map((option) => readText(file, option)))
  const text = whole.trim().replace(/^[?!]|[=?]$/g, '')
  if (text === 'null' || text === 'undefined' || text === 'void') return NOTHING
  if (text.endsWith('[]')) return file.standard('Array', readText(file, text.slice(0, -2)))
  if (text.startsWith('(') && text.endsWith(')')) return readText(file, text.slice(1, -1))
  const required = WHOLE_IMPORT.exec(text)?.[1]
  if (required !== undefined) return facts.instance(facts.required(facts.module(required)))
  const [, specifier, path, inner] = NAME.exec(text) ?? []
  if (path === undefined || path === 'any' || path === 'Object') return UNKNOWN
  if (path === 'this') return file.frame.self
  if (/^(?:string|number|boolean)$/.test(path)) return file.standard(path[0]!.toUpperCase() + path.slice(1))
  const names = path.split('.')
  const spaceAt = (position: number): number => (position === names.length - 1 ? Space.Type : Space.Namespace)
  let term: Term | undefined = specifier === undefined ? undefined : facts.module(specifier)
  for (const [position, name] of names.entries()) {
    const isValueOnly = !scopes.find(name, spaceAt(position)) && scopes.find(name, Space.Value)?.isNamed
    term = term
      ? facts.member(term, name, spaceAt(position))
      : scopes.term(name, isValueOnly ? Space.Value : spaceAt(position))
  }
  return facts.instance(term!, inner ? splitOutside(inner, ',').map((argument) => readText(file, argument)) : [])
}

function splitOutside(text: string, separator: string): string[] {
  const parts = ['']
  let depth = 0
  for (const character of text) {
    if (character === '<' || character === '(') depth++
    else if (character === '>' || character === ')') depth--
    if (character === separator && depth === 0) parts.push('')
    else parts[parts.length - 1] += character
  }
  return parts
}

import { Flag, type FileFacts } from '../../Facts/Facts.ts'
import { Space, UNKNOWN } from '../../Facts/Term.ts'
import { extractTypeScript } from '../TypeScript/Extract.ts'
import type { Dialect } from '../TypeScript/Parse.ts'
import type { FileReader } from '../TypeScript/Read/FileReader.ts'
import { scanMarkup, type Script } from './Markup.ts'
import { pascalCase, readTemplate, type Registered } from './Template.ts'

const IS_CODE = /^(?:|[jt]sx?|typescript|module|(?:text|application)\/(?:java|type)script)$/

const languageOf = ({ attributes }: Script): string => attributes.get('lang') ?? attributes.get('type') ?? ''

/** Reads a Vue or Svelte file as one module: its scripts, and a component that is its default export. */
export function extractComponent(text: string, path: string): FileFacts {
  // The family's prelude is plain TypeScript.
  if (!/\.(?:vue|svelte)$/i.test(path)) return extractTypeScript(text, path)
  const isVue = /\.vue$/i.test(path)
  const markup = scanMarkup(text, isVue)
  const scripts = markup.scripts.filter((script) => IS_CODE.test(languageOf(script)))
  const code = scriptsInPlace(text, scripts)
  const seesScript = !isVue || scripts.some(({ attributes }) => attributes.has('setup'))

  const afterScript = (file: FileReader): void => {
    const { facts, source } = file
    for (const { attributes, offset } of scripts) {
      if (attributes.has('src')) facts.module(attributes.get('src')!, source.lineOf(offset))
    }
    const name = componentName(path)
    const options = file.exports.settle().find((entry) => entry.name === 'default' && entry.space & Space.Value)
    const component = facts.declare({
      form: 'component',
      name,
      startLine: 1,
      endLine: source.lineCount,
      signature: `<${name} />`,
      doc: /^\s*<!--\s*(?:@component\b)?([^]*?)(?:-->|\n\s*\n)/.exec(text.slice(0, 4000))?.[1],
      flags: Flag.Exported,
      term: facts.typeOf(options?.term ?? UNKNOWN),
    })
    file.exports.entries.unshift({ name: 'default', space: Space.Any, term: facts.declared(component) })
    file.within(component, () => readTemplate(file, markup, isVue, seesScript ? undefined : registeredIn(code)))
  }
  return extractTypeScript(code, path, { dialect: dialectOf(scripts), afterScript })
}

/** The file with all but its scripts blanked, so that every offset and line stays true. */
function scriptsInPlace(text: string, scripts: readonly Script[]): string {
  const blank = (part: string): string => part.replace(/[^\n]+/g, (line) => ' '.repeat(line.length))
  let code = ''
  for (const { offset, text: script } of scripts) {
    // The semicolon keeps one script's last statement from running on into the next script.
    code += blank(text.slice(code.length, offset)).replace(/ (\s?)$/, code === '' ? ' $1' : ';$1') + script
  }
  return code + blank(text.slice(code.length))
}

function dialectOf(scripts: readonly Script[]): Dialect {
  const languages = scripts.map(languageOf)
  if (languages.includes('tsx')) return 'tsx'
  return languages.some((language) => /^ts$|typescript/.test(language)) ? 'ts' : 'jsx'
}

/** `user-card.vue` and `UserCard/index.vue` are both `UserCard`. */
function componentName(path: string): string {
  const [name, folder] = path
    .replace(/\.\w+$/, '')
    .split('/')
    .toReversed()
  return (
    pascalCase((name === 'index' ? (folder ?? name) : name!).replace(/[^\p{L}\p{N}]+/gu, '-').replace(/-$/, '')) ||
    'Component'
  )
}

/** Without `<script setup>`, a Vue template has only the components that the `components` option lists. */
function registeredIn(code: string): Registered {
  const list =
    /(?<=[{,]\s{0,80})components\s*:\s*\{((?:[^{}]|\{[^{}]*\})*)\}/.exec(
      code.replace(/\/\*[^]*?\*\/|(?<!:)\/\/.*/g, ''),
    )?.[1] ?? ''
  const registered = new Map<string, string>()
  for (const entry of list.split(',')) {
    const match = /^\s*['"]?([\w$-]+)['"]?\s*(?::\s*([\w$]+)\s*)?$/.exec(entry)
    if (match) registered.set(match[1]!, match[2] ?? match[1]!)
  }
  return registered
}

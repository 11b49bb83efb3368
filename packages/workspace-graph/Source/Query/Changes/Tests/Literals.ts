// The strings in a file that may be paths. Which file one means is only worked out when that file is asked about.
import { posix } from 'node:path'
import type { GraphFile } from '../../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../../Interface/WorkspaceView.ts'
import { codeTextOf } from '../Code.ts'
import { isRunnerConfig, mayConfigureRunner } from './Runners.ts'

export interface Literal {
  file: GraphFile
  line: number
  text: string
  /** A glob, a template, or a folder whose files are all loaded. */
  isPattern: boolean
  /** Its line loads a module by it, so that even a bare word may name one. */
  isModule: boolean
  /** An option or a setting loads it ahead of the tests. */
  isPreload?: boolean
  /** The path that it makes with the strings beside it, if it has any. */
  whole?: string
}

const STRING = /'[^'\n]*'|"[^"\n]*"|`[^`\n]*`/g
/** Strings in a row may be the parts of one path: `join(here, 'data', 'a.csv')`, `HERE / "data" / "a.csv"`. */
const STRINGS = new RegExp(String.raw`(?:${STRING.source})(?:\s*[,/]\s*(?:${STRING.source})){0,5}`, 'g')
const MAY_NAME = /['"`]|^\/\/go:embed /
const PATH = /^(?=.*\w)[^\s<>|"']{1,240}$/
/** What stands for the project's folder, or for one known only at run time, tells nothing. */
const UNTOLD = /^(?:<rootDir>|\$?\{[^{}]*\})\/|^classpath:|\?\w+$/g
const PLACEHOLDER = /\$?\{[^,{}]*\}|%[sdv]/g
const LOADS_PATTERN = /\b(?:[ir]?glob\w*|Glob|ParseFS)\b/
const LOADS_MODULE = /\b(?:pytest_plugins|import_module|(?:do|un)?[mM]ock|requireActual|importActual)\b/
const FROM_CLAUSE = /\bfrom ['"]([^'"]+)['"]/
/** A module that a command line or a runner's setting loads ahead of the tests. */
const PRELOAD =
  /(?:(?<![\w-])(?:-[pr]|--(?:require|import|loader|ds))[ =]+|DJANGO_SETTINGS_MODULE *= *"?|^(?:require|file): *|^ *- +)([\w./-]+)/g
const PRELOAD_KEY = /\b(?:helpers|requires?|setupFiles\w*)["']?: *\[[^\]]*$/
const longestLine = 2000

export function literalsIn(view: WorkspaceView, file: GraphFile): Literal[] {
  const code = codeTextOf(view, file).split('\n')
  const imported = new Set(file.facts.modules.map(({ line, specifier }) => `${line} ${specifier}`))
  const specifiers = new Set(file.facts.modules.map(({ specifier }) => specifier))
  const literals: Literal[] = []
  const isConfig = !view.graph.file(file.path) && (isRunnerConfig(file.path) || mayConfigureRunner(file.path))
  for (let at = 0; at < code.length; at++) {
    const source = code[at]!
    if (!isConfig && !MAY_NAME.test(source)) continue
    const line = at + 1
    const add = (written: string, whole?: string, isEmbedded = false): void => {
      const told = written.replace(UNTOLD, '')
      const text = told.replace(PLACEHOLDER, '*')
      if (!PATH.test(text)) return
      const isPattern = text.includes('*') || source.includes('require.context')
      const head = (): string => code.slice(Math.max(0, at - 5), at).join() + source.slice(0, source.indexOf(written))
      const isLoaded =
        isEmbedded ||
        (isPattern && isRunnerConfig(file.path) && PRELOAD_KEY.test(head())) ||
        text !== told ||
        !text.includes('*')
      if (isPattern && !isLoaded && !LOADS_PATTERN.test(code.slice(Math.max(0, at - 3), line).join())) return
      // An import of source is an edge already. The facts have only the first line that asks for a module.
      const isRepeated = specifiers.has(written) && FROM_CLAUSE.exec(source)?.[1] === written
      if (
        (isRepeated || imported.has(`${line} ${written}`)) &&
        !/\.(?![cm]?[jt]sx?$)\w+$/.test(text) &&
        view.graph.resolve(file, written).length > 0
      )
        return
      literals.push({ file, line, text, isPattern, isModule: LOADS_MODULE.test(source), ...(whole && { whole }) })
    }
    if (isConfig)
      for (const [, text] of source.matchAll(PRELOAD))
        literals.push({ file, line, text: text!, isPattern: false, isModule: true, isPreload: true })
    const [, started] = /['"]-m['"], *['"]([\w.]+)['"]/.exec(source) ?? []
    if (started) add(`${started}.__main__`)
    if (source.startsWith('//go:embed '))
      for (const text of source.match(/[^\s"]+/g)!.slice(1)) add(text.replace(/^all:/, ''), undefined, true)
    for (const run of (source.length <= longestLine && source.match(STRINGS)) || []) {
      const parts = run.match(STRING)!.map((quoted) => quoted.slice(1, -1))
      const whole = parts.length > 1 && parts.every((part) => /^[^\s*]+$/.test(part)) ? posix.join(...parts) : undefined
      for (const part of parts) add(part, whole)
      if (whole) add(whole)
    }
  }
  return literals
}

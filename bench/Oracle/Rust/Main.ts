// node Main.ts ROOT SYSTEM TOKIO_TEST: prints the true cross-file calls, from rust-analyzer's definition of each callee.
import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { TruthRecord } from '../../Source/Accuracy/Records.ts'
import { withProgress } from '../../Source/Run.ts'
import { LanguageServer, type Definition, type Position } from '../LanguageServer.ts'
import { describeProject } from './Project.ts'

interface Site extends Position {
  name: string
  isCall: boolean
  isMethod: boolean
}

const commentOrLiteral = /\/\/.*|\/\*[^]*?\*\/|\bb?r(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\])'/g
// Much of tokio is inside macros, where no parser sees expressions, so sites are found among the tokens.
const candidate = /(?<!\bfn\s+)\b([A-Za-z_]\w*)(?:::<[^;{}]*?>)?(\(|!\s*[([{]|(?<=\b[A-Z]\w*)\s*\{)/g

function sitesOf(text: string): Site[] {
  const code = text.replace(commentOrLiteral, (match) => match.replace(/[^\n]/g, ' '))
  return code.split('\n').flatMap((content, line) =>
    [...content.matchAll(candidate)].map((match) => ({
      name: match[1]!,
      line,
      character: match.index,
      isCall: match[2] === '(',
      isMethod: content[match.index - 1] === '.',
    })),
  )
}

function recordOf(fromFile: string, site: Site, target: Definition | undefined): TruthRecord | undefined {
  const fromLine = site.line + 1
  if (!target) return { type: 'unknown', fromFile, fromLine, name: site.name }
  const { file: toFile, name: toName, line: toLine } = target
  if (!toFile || toFile === fromFile) return undefined
  // For `.into()` and its kin the server answers with the `from` behind the standard library's method.
  const isShortcut = site.isMethod && toName !== site.name
  if (!site.isCall || isShortcut || !/\bfn\s+$/.test(target.before))
    return { type: 'neutral', fromFile, toFile, toName }
  const kind = site.isMethod ? 'method' : 'function'
  return { type: 'call', fromFile, fromLine, toFile, toName, toLine, kind, abstract: false }
}

const [root, system, testHelpers] = process.argv.slice(2) as [string, string, string]
const project = join(root, 'rust-project.json')
writeFileSync(project, JSON.stringify(describeProject(root, system, testHelpers)))
const server = new LanguageServer(root, join(system, 'usr/bin/rust-analyzer'), [])
const loaded = new Promise<void>((resolve) => {
  server.connection.onNotification('experimental/serverStatus', (status: { quiescent: boolean }) => {
    if (status.quiescent) resolve()
  })
})
await server.start({
  capabilities: { experimental: { serverStatusNotification: true } },
  initializationOptions: {
    linkedProjects: [project],
    checkOnSave: false,
    diagnostics: { enable: false },
    cachePriming: { enable: false },
    procMacro: { enable: false },
    cargo: { buildScripts: { enable: false } },
    cfg: { setTest: false },
  },
})
await loaded

const lines = new Set<string>()
for (const file of withProgress(globSync('{src,tests}/**/*.rs', { cwd: root }).sort(), 'files')) {
  const sites = sitesOf(readFileSync(join(root, file), 'utf8'))
  const targets = await Promise.all(sites.map(async (site) => (await server.definitions(file, site))[0]))
  // A file for another platform is in no crate, so nothing in it can be judged.
  if (!targets.some(Boolean)) continue
  lines.add(JSON.stringify({ type: 'file', file }))
  for (const [index, site] of sites.entries()) {
    const record = recordOf(file, site, targets[index])
    if (record) lines.add(JSON.stringify(record))
  }
}
server.stop()
console.log([...lines].join('\n'))

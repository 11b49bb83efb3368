import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { estimateTokens } from '../../../plugin-kit/Source/Tokens.ts'
import { call, type Reply } from '../../../plugin-kit/Test/Support/Script.ts'
import { installerEnv, sealedEnv } from '../../../smoke/Support/Environment.ts'
import { installHost } from '../../../smoke/Support/GlobalSetup.ts'
import { longSourceChildren, promptOf, runIdIn, sourceMarker } from '../../../smoke/Support/LongSource.ts'
import { said, ScriptedModel, type ChatRequest } from '../../../smoke/Support/Model.ts'
import { repo, scratchFolder } from '../Paths.ts'
import { run } from '../Run.ts'
import { fillOut } from './Answers.ts'

const task = 'Report on the draft.'
const mostSteps = 200

export interface RunCost {
  ranges: number
  /** The tools' definitions, the calls and their results, as JSON. */
  mainTokens: number
  /** Of those, one `source_run` call with its answer. */
  sliceTokens: number
  estimatedTokens: number
  childCalls: number
  childTokens: number
}

/** Does what each result tells it to, until it has read the last page of the report. */
function nextStep(request: ChatRequest): Reply {
  const results = said(request, 'tool')
  const last = results.at(-1)
  if (last === undefined) return call('source_register', { path: 'draft.md', objective: 'What was decided?' })
  const id = runIdIn(results[0]!)
  if (results.length === 1 || last.includes('call again')) return call('source_run', { id })
  if (last.includes('Report ready')) return call('source_read', { id, what: 'report' })
  const cursor = /"cursor":(\d+)/.exec(last)?.[1]
  if (cursor) return call('source_read', { id, what: 'report', cursor: Number(cursor) })
  if (!last.includes('## Coverage')) throw new Error(`the run gave no report: ${last}`)
  return 'done'
}

/** A `DSH_HOME` whose profile has the packed plugin and nothing else of ours. */
export function prepareHome(): string {
  installHost()
  const home = scratchFolder('long-source-home')
  const packed = scratchFolder('long-source-pack')
  run('pnpm', ['pack', '--pack-destination', packed], { cwd: join(repo, 'packages', 'long-source') })
  const env = { ...sealedEnv(home, 'http://127.0.0.1:9'), ...installerEnv() }
  run('dsh', ['plugin', '--profile', 'headless', 'add', join(packed, readdirSync(packed)[0]!)], { env })
  const row = { id: 'long-source', config: { enabled: true, policy: { spawn: 'auto' } } }
  writeFileSync(join(home, 'profiles', 'headless', 'cordis.patch.yml'), JSON.stringify([row]))
  return home
}

/** Takes `draft.md` in `cwd` to its report in real `dsh`. */
export async function measureRun(home: string, cwd: string): Promise<RunCost> {
  const children = longSourceChildren({ interfere: fillOut })
  const model = await ScriptedModel.start({ ...children, [task]: Array.from({ length: mostSteps }, () => nextStep) })
  try {
    await promisify(execFile)('dsh', ['--profile', 'headless', task], { cwd, env: sealedEnv(home, model.url) })
  } catch (error) {
    throw model.failures[0] ?? error
  } finally {
    model.close()
  }

  const main = model.requests.filter((request) => !promptOf(request))
  if (JSON.stringify(main).includes(sourceMarker)) throw new Error('source text reached the main agent')
  const last = main.at(-1)!
  const tools = last.tools?.filter((tool) => tool.function.name.startsWith('source_'))
  const added = last.messages.slice(main[0]!.messages.length)
  const registered = said(last, 'tool')[0]!
  const budget = join(home, 'playform', 'long-source', runIdIn(registered), 'budget.json')
  return {
    ranges: Number(/(\d+) ranges/.exec(registered)![1]),
    mainTokens: estimateTokens(JSON.stringify([tools, added])),
    sliceTokens: estimateTokens(JSON.stringify(added.slice(2, 4))),
    estimatedTokens: Number(/calls, (\d+) tokens/.exec(registered)![1]),
    childCalls: model.requests.length - main.length,
    childTokens: (JSON.parse(readFileSync(budget, 'utf8')) as { tokens: number }).tokens,
  }
}

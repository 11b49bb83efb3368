// node OrientHost.ts ROOT: the built plugins in bare Cordis, answering the requests that `Server` sends.
// Beside their tools it has `longest_stall`: how long the event loop has been held at most, in milliseconds.
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { withPlugins, type Row } from '../../../packages/cli/Source/Mount.ts'
import { repo } from '../Paths.ts'

interface Request {
  id?: number
  method: string
  params: { name: string; arguments: object }
}

async function built(folder: string): Promise<Row> {
  return [(await import(pathToFileURL(join(repo, 'packages', folder, 'Target/Index.js')).href)) as object]
}

await withPlugins([await built('workspace-graph'), await built('workspace-context')], async ({ tools }) => {
  const delay = monitorEventLoopDelay({ resolution: 1 })
  delay.enable()
  const answer = async ({ name, arguments: args }: Request['params']): Promise<string> =>
    name === 'longest_stall' ? String(delay.max / 1e6) : (await tools.call(name, args, process.argv[2]!)).text

  for await (const line of createInterface({ input: process.stdin })) {
    const { id, method, params } = JSON.parse(line) as Request
    if (id === undefined) continue
    const result = method === 'tools/call' ? { content: [{ type: 'text', text: await answer(params) }] } : {}
    console.log(JSON.stringify({ jsonrpc: '2.0', id, result }))
  }
})

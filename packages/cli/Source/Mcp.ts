import { fromJsonSchema, McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { finished } from 'node:stream/promises'
import { promptSection } from '../../workspace-context/Source/Variable/Defaults.ts'
import manifest from '../package.json' with { type: 'json' }
import { note } from './Output.ts'
import type { ToolShelf } from './ToolShelf.ts'

/** It can discard and rewrite the cache. No tool writes into the workspace. */
const writesCache = 'workspace_index'

function createServer(tools: ToolShelf, root: string): McpServer {
  const server = new McpServer({ name: 'orient', version: manifest.version }, { instructions: promptSection.text })
  for (const { name, description, parameters } of tools.list()) {
    const annotations = {
      readOnlyHint: name !== writesCache,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    }
    const inputSchema = fromJsonSchema<object>(parameters as never)
    // Text alone: a client that also passed the value to its model would pay for each answer twice.
    server.registerTool(name, { description, inputSchema, annotations }, async (args, { mcpReq }) => {
      const { text } = await tools.call(name, args, root, mcpReq.signal)
      return { content: [{ type: 'text', text }] }
    })
  }
  return server
}

/** Serves the mounted tools on stdin and stdout, until the client closes stdin. */
export async function serveMcp(tools: ToolShelf, root: string): Promise<void> {
  const connection = serveStdio(() => createServer(tools, root), { onerror: (error) => note(`mcp: ${error.message}`) })
  try {
    // The transport pauses stdin when it gives up on the client, and stdin then never ends.
    await Promise.race([finished(process.stdin), new Promise((resolve) => process.stdin.once('pause', resolve))])
  } finally {
    await connection.close()
    process.stdin.destroy()
  }
}

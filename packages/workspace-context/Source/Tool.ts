import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { workspaceOf } from '../../../plugin-kit/Source/Agent.ts'
import type { WorkspaceContext } from './Interface/Service.ts'

export function contextTool(service: Pick<WorkspaceContext, 'packet'>): ToolDefinition {
  return defineTool({
    name: 'workspace_context',
    description:
      'Orient in the code with one call: the definition and its source, proved callers, callees, tests and docs, and what is still unknown. Read-only.',
    parameters: {
      query: {
        type: 'string',
        description: 'A name, Class.method, path, path:line, question or @changes. Omit for an overview',
      },
      id: { type: 'string', description: 'An id from an earlier result' },
      lens: { type: 'string', description: 'code, docs or tests' },
      budget: { type: 'integer', description: 'Tokens' },
      callerVersion: { type: 'string', description: 'The v of an earlier packet, to learn if its file changed' },
    },
    output: {
      schema: {
        type: 'object',
        additionalProperties: false,
        properties: {
          text: { type: 'string', required: true },
          tokens: { type: 'integer', required: true },
          lens: { type: 'string', required: true },
          stale: { type: 'boolean', required: true },
        },
      },
      render: (_args, { text }) => [{ type: 'text', text }],
    },
    isConcurrencySafe: () => true,
    async execute({ query, id, lens, budget, callerVersion }, call) {
      const asker = { caller: call.agent?.session.header.id, root: workspaceOf(call.agent), signal: call.signal, call }
      const packet = await service.packet({ query, id, lens, budget, callerVersion, ...asker })
      return { text: packet.text, tokens: packet.tokens, lens: packet.lens, stale: packet.stale }
    },
  })
}

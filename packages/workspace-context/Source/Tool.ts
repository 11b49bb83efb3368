import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { workspaceOf } from '../../../plugin-kit/Source/Agent.ts'
import type { WorkspaceContext } from './Interface/Service.ts'

export function contextTool(service: Pick<WorkspaceContext, 'packet'>): ToolDefinition {
  return defineTool({
    name: 'workspace_context',
    description:
      'Find code in one call, before grep or read: ranked matches, their source, proved callers, tests, and what is unknown. Read-only. Grep is better for regular expressions.',
    parameters: {
      query: {
        type: 'string',
        description:
          'A task, error or issue in full; names or path:lines (several with commas), a setting, "GET /url", "a -> b", @routes or @changes. Omit for an overview',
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

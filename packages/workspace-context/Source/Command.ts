import { workspaceOf, type CallingAgent } from '../../../plugin-kit/Source/Agent.ts'
import type { WorkspaceContext } from './Interface/Service.ts'

export interface SlashCommand {
  name: string
  description: string
  input: { hint: string }
  handler(invocation: {
    agent: CallingAgent
    rawInput: string
    signal?: AbortSignal
  }): Promise<{ kind: 'success'; text: string }>
}

/** `/orient [query]`. The model is not shown the packet, so it does not become the agent's focus. */
export function orientCommand(service: Pick<WorkspaceContext, 'packet'>): SlashCommand {
  return {
    name: 'orient',
    description: 'Show the orientation packet for a symbol, path or question',
    input: { hint: '[query]' },
    async handler({ agent, rawInput, signal }) {
      const { text } = await service.packet({ query: rawInput, root: workspaceOf(agent), signal })
      return { kind: 'success', text }
    },
  }
}

import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { CallingAgent } from './Agent.ts'
import { clip, oneLine } from './Text.ts'

const summaryLength = 120
const firstLogVersionWithOwnKinds = 4

/** Log format 4 rejects the kind `plugin`, while an older log that holds any other kind fails to migrate. */
export function noticeSource(agent: CallingAgent, plugin: string): { kind: string; plugin?: string } {
  const version = agent.session.header.version ?? 0
  return version < firstLogVersionWithOwnKinds ? { kind: 'plugin', plugin } : { kind: `plugin:${plugin}` }
}

/** A message for `additionalContexts`. The model sees only `text`, as a user message; people see `summary`. */
export function createNotice(agent: CallingAgent, plugin: string, text: string, summary: string): UserMessage {
  return {
    id: crypto.randomUUID(),
    role: 'user',
    content: [{ type: 'text', text }],
    source: { ...noticeSource(agent, plugin), form: 'notice', summary: clip(oneLine(summary), summaryLength) },
  } as UserMessage
}

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { SubagentStartRequest } from '@deepseek-ai/dsh-subagent'
import { clip, oneLine } from '../../../../plugin-kit/Source/Text.ts'
import { estimateTokens } from '../../../../plugin-kit/Source/Tokens.ts'
import type { ChildReply, ChildRequest, Children } from '../Interface/Children.ts'
import type { Settings } from '../Interface/Settings.ts'

/** The host's instruction to call structured_output, that tool's description, and the framing of the messages. */
const STRUCTURED_OUTPUT_TOKENS = 150

function textOf(blocks: readonly ContentBlock[]): string {
  return blocks.map((block) => (block.type === 'text' ? block.text : '')).join('')
}

/** A child gets its parent's system prompt and whatever the host put before the parent's first answer. */
export function overheadTokens(parent: Agent): number {
  let tokens = STRUCTURED_OUTPUT_TOKENS + estimateTokens(parent.session.requestHeader()?.system ?? '')
  for (const event of parent.session.events) {
    if (event.type === 'assistant/message') break
    if (event.type !== 'user/message' || event.data.source.kind === 'user') continue
    tokens += estimateTokens(textOf(event.data.content))
  }
  return tokens
}

function traceOf(child: Agent | undefined): Pick<ChildReply, 'toolErrors' | 'reportedTokens' | 'failure'> {
  const toolErrors: string[] = []
  let reportedTokens = 0
  let failure: string | undefined
  for (const event of child?.session.events ?? []) {
    if (event.type === 'turn/end' && event.data.reason.kind === 'error') {
      failure = clip(oneLine(event.data.reason.error.message), 200)
    }
    if (event.type === 'assistant/message' && event.data.usage) {
      const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = event.data.usage
      reportedTokens += inputTokens + outputTokens + cacheReadTokens + cacheWriteTokens
    }
    for (const block of event.type === 'tool/result' ? event.data.message.content : []) {
      if (block.type === 'tool-result' && block.isError) toolErrors.push(clip(oneLine(textOf(block.content)), 500))
    }
  }
  return { toolErrors, reportedTokens, failure }
}

/** Starts the engine's children as real agents of the host, and ends them when the plugin is disabled. */
export class ChildHost {
  readonly #ctx: Context
  readonly #disposed = new AbortController()
  readonly #running = new Map<string, ChildRequest>()

  constructor(ctx: Context) {
    this.#ctx = ctx
    ctx.effect(() => () => this.#disposed.abort())
    ctx.on('agent/pre-step', async ({ agent, step }, next) => {
      const request = step > 1 ? this.#running.get(agent.session.header.id) : undefined
      return request && !(await request.mayContinue()) ? { kind: 'reject' } : next()
    })
  }

  get signal(): AbortSignal {
    return this.#disposed.signal
  }

  childrenOf(parent: Agent, settings: Settings): Children {
    const subagents = this.#ctx.get('subagents')
    if (!subagents) throw new Error('this profile has no subagents service, which source_run needs to start children')

    const ask = async (request: ChildRequest): Promise<ChildReply> => {
      // The route in use, since a user may have switched models after the agent was made.
      const route = parent.session.requestHeader()?.config ?? parent.options
      const model = (request.role === 'worker' ? settings.workerModel : settings.reviewerModel) || route.model
      const child = await subagents.start('spawn', {
        parent,
        label: request.label,
        signal: request.signal,
        prompt: [{ type: 'text', text: request.prompt }],
        toolFilter: { allow: [] },
        outputSchema: request.schema as unknown as SubagentStartRequest['outputSchema'],
        agentOptions: { provider: route.provider, model, maxTokens: settings.maxOutputTokens },
      })
      this.#running.set(child.id, request)
      try {
        const { output, structured, stopReason } = await child.result
        const text = textOf(output)
        return { childId: child.id, model: model ?? '', stopReason, structured, text, ...traceOf(child.localAgent) }
      } finally {
        this.#running.delete(child.id)
        await child.dispose()
      }
    }
    return { overheadTokens: overheadTokens(parent), ask }
  }
}

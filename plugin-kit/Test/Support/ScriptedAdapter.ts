import { CallId, LlmAdapter, type ContentBlock, type GenerateOptions, type StreamChunk } from '@deepseek-ai/dsh-llm'
import { play, type Step } from './Script.ts'

export type ModelRequest = GenerateOptions

/** The only fake in the loop: a model that answers each request with the step that `next` picks. */
export class ScriptedAdapter extends LlmAdapter {
  readonly requests: ModelRequest[] = []
  readonly #next: (request: ModelRequest) => Step<ModelRequest> | undefined
  readonly #contextWindow: number
  #calls = 0

  constructor(next: (request: ModelRequest) => Step<ModelRequest> | undefined, contextWindow = 1_000_000) {
    super()
    this.#next = next
    this.#contextWindow = contextWindow
  }

  override async resolveModel(provider: string, model: string) {
    return { provider, id: model, name: model, context: { contextWindow: this.#contextWindow } }
  }

  async *stream(request: ModelRequest): AsyncIterable<StreamChunk> {
    this.requests.push(request)
    const reply = await play(this.#next(request), request, request.signal)
    request.signal?.throwIfAborted()
    const blocks: ContentBlock[] = reply.calls?.map(([name, args]) => ({
      type: 'tool-call',
      id: CallId(`call_${++this.#calls}`),
      name,
      arguments: JSON.stringify(args),
    })) ?? [{ type: 'text', text: reply.text ?? 'done' }]
    for (const [index, block] of blocks.entries()) {
      yield { type: 'block-start', index, blockType: block.type }
      yield { type: 'block-end', index, block }
    }
    yield { type: 'finish', reason: { kind: reply.calls ? 'tool-calls' : 'stop' } }
  }
}

/** The text of a message or a tool result, with nested results included. */
export function textOf({ content }: { content: readonly ContentBlock[] }): string {
  return content
    .map((block) => (block.type === 'text' ? block.text : block.type === 'tool-result' ? textOf(block) : ''))
    .join('')
}

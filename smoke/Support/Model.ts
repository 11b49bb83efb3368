import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { play, type Step } from '../../plugin-kit/Test/Support/Script.ts'

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant' | 'tool'
  content: string | { type: string; text?: string }[] | null
}

/** A chat-completions request, as `dsh` sends it. */
export interface ChatRequest {
  model: string
  messages: ChatMessage[]
  tools?: { function: { name: string; description: string; parameters: object } }[]
}

/**
 * The steps of each conversation, under a marker that one of its user messages holds. The first marker that
 * matches wins. A conversation's next step is the one after those that the model has already answered in it.
 */
export type Script = Record<string, Step<ChatRequest>[]>

export function textOf({ content }: ChatMessage): string {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('')
}

export function toolNames(request: ChatRequest): string[] {
  return request.tools?.map((tool) => tool.function.name) ?? []
}

/** The texts of a request's messages in one role. Tool results are `tool`; notices are `user`. */
export function said(request: ChatRequest, role: ChatMessage['role']): string[] {
  return request.messages.filter((message) => message.role === role).map(textOf)
}

/** A scripted chat-completions server on loopback. */
export class ScriptedModel {
  script: Script = {}
  /** Every request but those for a session's title. */
  readonly requests: ChatRequest[] = []
  /** What steps threw, such as failed assertions. */
  readonly failures: unknown[] = []
  #calls = 0
  readonly #server = createServer((request, response) => {
    if (!request.url?.endsWith('/chat/completions')) return void response.writeHead(404).end()
    json(request)
      .then((body) => this.#answer(body as ChatRequest, response))
      .catch((error) => {
        this.failures.push(error)
        response.writeHead(400).end()
      })
  })

  static async start(script: Script = {}): Promise<ScriptedModel> {
    const model = Object.assign(new ScriptedModel(), { script })
    await once(model.#server.listen(0, '127.0.0.1'), 'listening')
    return model
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  close(): void {
    this.#server.closeAllConnections()
    this.#server.close()
  }

  #stepFor(request: ChatRequest): Step<ChatRequest> | undefined {
    // Only the request for a title comes without tools.
    if (toolNames(request).length === 0) return undefined
    this.requests.push(request)
    const prompts = said(request, 'user').join('\n')
    const steps = Object.entries(this.script).find(([marker]) => prompts.includes(marker))?.[1]
    return steps?.[said(request, 'assistant').length]
  }

  async #answer(request: ChatRequest, response: ServerResponse): Promise<void> {
    const { calls, text } = await play(this.#stepFor(request), request)
    const toolCalls = calls?.map(([name, args], index) => ({
      index,
      id: `call_${++this.#calls}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(args) },
    }))
    const events = [
      { choices: [{ index: 0, delta: toolCalls ? { tool_calls: toolCalls } : { content: text ?? 'done' } }] },
      {
        choices: [{ index: 0, delta: {}, finish_reason: toolCalls ? 'tool_calls' : 'stop' }],
        usage: { prompt_tokens: 10, completion_tokens: 2 },
      },
    ]
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(`${events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('')}data: [DONE]\n\n`)
  }
}

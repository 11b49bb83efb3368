import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'

interface Message {
  id?: number
  result?: { content?: { text: string }[]; isError?: boolean }
  error?: { message: string }
}

/** A tool server on stdio, asked one thing at a time. Both sides are timed through this one client. */
export class Server {
  readonly #process: ChildProcessWithoutNullStreams
  readonly #lines: AsyncIterator<string>
  readonly #closed: Promise<unknown>
  #said = ''
  #lastId = 0

  private constructor([program, ...args]: readonly string[], env: NodeJS.ProcessEnv) {
    this.#process = spawn(program!, args, { env })
    this.#closed = once(this.#process, 'close')
    this.#process.stderr.on('data', (chunk) => (this.#said = (this.#said + chunk).slice(-2000)))
    this.#process.stdin.on('error', (error) => (this.#said += error.message))
    this.#lines = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]()
  }

  static async with<Result>(
    command: readonly string[],
    env: NodeJS.ProcessEnv,
    use: (server: Server) => Promise<Result>,
  ): Promise<Result> {
    const server = new Server(command, env)
    try {
      const clientInfo = { name: 'orient-bench', version: '0' }
      await server.#request('initialize', { protocolVersion: '2024-11-05', capabilities: {}, clientInfo })
      server.#send({ method: 'notifications/initialized' })
      return await use(server)
    } finally {
      server.#process.stdin.end()
      const timer = setTimeout(() => server.#process.kill('SIGKILL'), 10_000)
      await server.#closed.finally(() => clearTimeout(timer))
    }
  }

  async call(name: string, args: object = {}): Promise<string> {
    const result = await this.#request('tools/call', { name, arguments: args })
    const text = result?.content?.map((block) => block.text).join('') ?? ''
    if (result?.isError) throw new Error(`${name} ${JSON.stringify(args)}: ${text}`)
    return text
  }

  async #request(method: string, params: object): Promise<Message['result']> {
    const id = ++this.#lastId
    this.#send({ id, method, params })
    for (;;) {
      const line = await this.#lines.next()
      if (line.done) throw new Error(`the server ended during ${method}\n${this.#said}`)
      const message = JSON.parse(line.value) as Message
      if (message.id !== id) continue
      if (message.error) throw new Error(`${method}: ${message.error.message}`)
      return message.result
    }
  }

  #send(message: object): void {
    this.#process.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
  }
}

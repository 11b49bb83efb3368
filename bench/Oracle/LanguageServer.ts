import { spawn, type ChildProcess } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { createMessageConnection, type MessageConnection } from 'vscode-jsonrpc/node'

/** Zero-based, as the protocol counts. */
export interface Position {
  line: number
  character: number
}

export interface Definition {
  /** Relative to the root; undefined outside it. */
  file: string | undefined
  /** 1-based. */
  line: number
  name: string
  /** What stands before the name on its line. */
  before: string
}

interface Location {
  uri: string
  range: { start: Position; end: Position }
}

/** The protocol's way to say: ask again. */
const contentModified = -32801

/** Asks a language server where names are defined. */
export class LanguageServer {
  readonly connection: MessageConnection
  readonly #root: string
  readonly #process: ChildProcess
  readonly #lines = new Map<string, string[]>()

  constructor(root: string, program: string, args: readonly string[]) {
    this.#root = root
    this.#process = spawn(program, args, { cwd: root, stdio: ['pipe', 'pipe', 'inherit'] })
    this.connection = createMessageConnection(this.#process.stdout!, this.#process.stdin!)
    this.connection.onRequest(() => null)
    // Disposal rejects what is pending, so that a server that dies does not hang the oracle.
    this.connection.onClose(() => this.connection.dispose())
    this.connection.listen()
  }

  async start(parameters: object = {}): Promise<void> {
    const rootUri = pathToFileURL(this.#root).href
    const workspaceFolders = [{ uri: rootUri, name: 'corpus' }]
    const request = { processId: process.pid, rootUri, workspaceFolders, capabilities: {}, ...parameters }
    await this.connection.sendRequest('initialize', request)
    await this.connection.sendNotification('initialized', {})
  }

  open(file: string, languageId: string): Promise<void> {
    const path = join(this.#root, file)
    const textDocument = { uri: pathToFileURL(path).href, languageId, version: 1, text: readFileSync(path, 'utf8') }
    return this.connection.sendNotification('textDocument/didOpen', { textDocument })
  }

  async definitions(file: string, { line, character }: Position): Promise<Definition[]> {
    const uri = pathToFileURL(join(this.#root, file)).href
    const found = await this.#ask({ textDocument: { uri }, position: { line, character } })
    return (found ?? []).map((location) => this.#describe(location))
  }

  async #ask(request: object, retries = 5): Promise<Location[] | null> {
    try {
      return await this.connection.sendRequest<Location[] | null>('textDocument/definition', request)
    } catch (error) {
      if (retries && (error as { code?: number }).code === contentModified) return this.#ask(request, retries - 1)
      throw error
    }
  }

  stop(): void {
    this.connection.dispose()
    this.#process.kill()
  }

  #describe({ uri, range: { start, end } }: Location): Definition {
    const path = fileURLToPath(uri)
    if (!this.#lines.has(path)) this.#lines.set(path, readFileSync(path, 'utf8').split('\n'))
    const text = this.#lines.get(path)![start.line] ?? ''
    const file = relative(this.#root, path)
    return {
      file: file.startsWith('..') ? undefined : file,
      line: start.line + 1,
      name: text.slice(start.character, end.character),
      before: text.slice(0, start.character),
    }
  }
}

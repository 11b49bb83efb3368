import { Service, type Context } from '@deepseek-ai/cordis'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'

export interface ToolAnswer {
  value: unknown
  /** What a model would be shown. */
  text: string
}

/** The `tools` service outside the harness: it holds the plugins' own definitions and runs them with no agent loop. */
export class ToolShelf extends Service {
  // Cordis hands services out behind proxies, which cannot reach `#private` members.
  private readonly definitions = new Map<string, ToolDefinition>()

  constructor(ctx: Context) {
    super(ctx, 'tools')
  }

  register(definition: ToolDefinition): () => void {
    return this.ctx.effect(() => {
      this.definitions.set(definition.name, definition)
      return () => this.definitions.delete(definition.name)
    })
  }

  list(): ToolDefinition[] {
    return [...this.definitions.values()]
  }

  /** Calls a tool as an agent working in `root` would. The definition validates `args`. */
  async call(name: string, args: object, root: string, signal = new AbortController().signal): Promise<ToolAnswer> {
    const definition = this.definitions.get(name)
    if (!definition) throw new Error(`there is no tool named ${name}`)
    // Options that were not given arrive as undefined, which a tool's JSON arguments never hold.
    const json = JSON.parse(JSON.stringify(args)) as never
    const agent = { id: 'dsh-orient', session: { header: { id: 'dsh-orient', cwd: root } } }
    const value = await definition.execute(json, { name, arguments: json, agent, signal } as never)
    const blocks = definition.output.render(json, value as never)
    return { value, text: blocks.map((block) => (block.type === 'text' ? block.text : '')).join('') }
  }
}

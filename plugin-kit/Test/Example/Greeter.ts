import type { Context } from '@deepseek-ai/cordis'
import { defineTool } from '@deepseek-ai/dsh-tools'
import z from '@deepseek-ai/schemastery'
import { workspaceOf } from '../../Source/Agent.ts'
import { defineConfig } from '../../Source/Config.ts'
import { startPlugin, type State } from '../../Source/Plugin.ts'

interface Settings {
  greeting: string
}

export const name = 'greeter'
export const inject = ['tools']
export const Config = defineConfig<Settings>({ greeting: z.string().default('Hello') })

export function apply(ctx: Context, row: unknown): Promise<void> {
  return startPlugin(ctx, row, { name, packageName: '@playform/greeter', prefix: 'greeter:', Config, activate })
}

function activate(ctx: Context, state: State<Settings>): void {
  ctx.tools.register(
    defineTool({
      name: 'greet',
      description: 'Greets the workspace.',
      parameters: {},
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      async execute(_args, exec) {
        const verdict = await state.permit('message', exec, 'Greet the workspace')
        if (!verdict.allowed) throw new Error(verdict.message)
        return `${state.config().greeting}, ${workspaceOf(exec.agent)}`
      },
    }),
  )
  ctx.effect(() => () => state.ledger.write('stopped'))
  state.ledger.write(`activated (greeting=${state.config().greeting})`)
}

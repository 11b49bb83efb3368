import type { Context } from '@deepseek-ai/cordis'
import { startPlugin, type State } from '../../../plugin-kit/Source/Plugin.ts'
import { tokenCounter } from '../../../plugin-kit/Source/Tokens.ts'
import { orientCommand, type SlashCommand } from './Command.ts'
import { Config, type Settings } from './Config.ts'
import type { Graph } from './Interface/Graph.ts'
import { createService } from './Service.ts'
import { contextTool } from './Tool.ts'
import { lenses, promptSection } from './Variable/Defaults.ts'

export type { Graph } from './Interface/Graph.ts'
export type { Lens, Packet } from './Interface/Packet.ts'
export type { PacketRequest, Statistics, WorkspaceContext } from './Interface/Service.ts'
export { Config }

interface Trace {
  on(kind: string, listener: () => void): () => void
}

export const name = 'workspace-context'
export const inject = ['tools']

export function apply(ctx: Context, row: unknown): Promise<void> {
  const packageName = '@playform/plugin-dsh-workspace-context'
  return startPlugin(ctx, row, { name, packageName, prefix: 'context:', Config, activate })
}

function activate(ctx: Context, state: State<Settings>): void {
  const host = { graph: () => ctx.get('workspaceGraph') as Graph | undefined, tokenCounter: () => tokenCounter(ctx) }
  const { service, invalidate } = createService(host, state)
  ctx.provide('workspaceContext', service)
  ctx.tools.register(contextTool(service))

  // Both are announcements of the same change, and either may be missing.
  ctx.on('graph/invalidated' as 'internal/plugin', invalidate)
  ctx.inject(['trace'], (scope) => {
    scope.effect(() => (scope.get('trace') as Trace).on('graph/invalidated', invalidate))
  })
  ctx.inject(['systemPrompt'], (scope) => {
    const prompt = scope.get('systemPrompt') as { section(section: typeof promptSection): unknown }
    prompt.section(promptSection)
  })
  ctx.inject(['commands'], (scope) => {
    const commands = scope.get('commands') as { register(command: SlashCommand): unknown }
    commands.register(orientCommand(service))
  })

  const { budgetTokens, budgetMaximum } = state.config()
  state.ledger.write(`activated (budget=${budgetTokens}/${budgetMaximum}, lenses=${lenses.length})`)
}

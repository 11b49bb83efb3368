import { Option, type Command } from 'commander'
import { lenses } from '../../../workspace-context/Source/Variable/Defaults.ts'
import { mermaidOf } from '../Mermaid.ts'
import { printResult } from '../Output.ts'
import { positiveInteger, withExamples } from '../Usage.ts'

interface Options {
  lens?: string
  budget?: number
  callerVersion?: string
  mermaid?: boolean
}

export function declarePacket(program: Command): void {
  withExamples(
    program.command('packet'),
    'packet',
    'packet Gateway.capture',
    'packet src/charge.ts:12 --lens tests',
    'packet where are payments retried',
    'packet @changes',
  )
    .description('print the orientation packet that a model gets from workspace_context')
    .argument('[query...]', 'a name, Class.method, id, path, path:line, question or @changes; none for an overview')
    .addOption(new Option('--lens <lens>', 'what to show around the focus').choices(lenses.map(({ name }) => name)))
    .option('--budget <tokens>', 'the target size, from 100 to budgetMaximum', positiveInteger)
    .option('--caller-version <v>', 'the v of an earlier packet, to learn whether its file has changed')
    .option('--mermaid', 'draw the neighborhood as a Mermaid flowchart')
    .action(async (words: string[], { mermaid, ...options }: Options, command: Command) => {
      const { reading } = await import('../Reading.ts')
      const { userRow } = await import('../Graph.ts')
      const row = await userRow(await import('../../../workspace-context/Source/Index.ts'))
      const packet = await reading(command, [row], ({ ctx }, root) => {
        return ctx.get('workspaceContext')!.packet({ ...options, query: words.join(' '), root })
      })
      // A model is better served by an empty packet that says why, but a script needs the exit code.
      if (packet.failure !== undefined) throw new Error(packet.failure)
      const { text, tokens, lens, stale } = packet
      const drawing = mermaid ? mermaidOf(packet) : undefined
      await printResult(command, { text, tokens, lens, stale, mermaid: drawing }, drawing ?? text)
    })
}

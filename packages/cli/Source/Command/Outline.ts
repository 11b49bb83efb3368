import type { Command } from 'commander'
import { resolve } from 'node:path'
import { printResult } from '../Output.ts'
import { positiveInteger, rootOf, withExamples } from '../Usage.ts'

export function declareOutline(program: Command): void {
  withExamples(program.command('outline'), 'outline draft.md', 'outline draft.md --range-tokens 2000 --json')
    .description('print the ranges that long-source cuts a Markdown or text file into')
    .argument('<file>', 'the source')
    .option('--range-tokens <n>', 'the largest range (default: 8000, as the plugin)', positiveInteger)
    .option('--max-source-bytes <n>', 'the largest file (default: 20 MiB, as the plugin)', positiveInteger)
    .action(async (file: string, options: { rangeTokens?: number; maxSourceBytes?: number }, command: Command) => {
      const { outline } = await import('../../../long-source/Source/Offline.ts')
      const ranges = await outline(resolve(rootOf(command), file), options)
      const width = ranges.reduce((most, range) => Math.max(most, range.id.length), 0)
      const rows = ranges.map(
        ({ id, startLine, endLine, tokens }) => `${id.padEnd(width)}  lines ${startLine}-${endLine}  ${tokens} tokens`,
      )
      await printResult(command, { ranges }, rows.join('\n'))
    })
}

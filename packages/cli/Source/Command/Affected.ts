import type { Command } from 'commander'
import { oneLine } from '../../../../plugin-kit/Source/Text.ts'
import { note, printResult } from '../Output.ts'
import { withExamples } from '../Usage.ts'

export function declareAffected(program: Command): void {
  withExamples(
    program.command('affected'),
    'affected',
    'affected src/charge.ts --json',
    'affected | xargs -r vitest run',
  )
    .description('list the test files that depend on some files, or on the git working-tree changes')
    .argument('[files...]', 'files or folders, relative to the workspace')
    .action(async (files: string[], _options: object, command: Command) => {
      const { reading } = await import('../Reading.ts')
      const { tests, gaps } = await reading(command, [], ({ ctx }, root) =>
        ctx.get('workspaceGraph')!.affected(files, { root }),
      )
      for (const gap of gaps) note(`note: ${oneLine(gap)}`)
      await printResult(command, { tests }, tests.join('\n'))
    })
}

import type { Command } from 'commander'
import { resolve } from 'node:path'
import { oneLine } from '../../../../plugin-kit/Source/Text.ts'
import type { RunListing } from '../../../long-source/Source/Offline.ts'
import { note, printResult, sizeText } from '../Output.ts'
import { rootOf, wantsJson, withExamples } from '../Usage.ts'

function describe(run: RunListing): string {
  const size = sizeText(run.bytes)
  if ('error' in run) return `${run.id}  unreadable  ${size}  ${oneLine(run.error)}`
  const unresolved = run.unresolved > 0 ? `, ${run.unresolved} unresolved` : ''
  const progress = `${run.done}/${run.total} done${unresolved}${run.report ? ', report ready' : ''}`
  return `${run.id}  ${progress}  ${size}  ${oneLine(run.path)}`
}

function outputDirOf(command: Command): string | undefined {
  const { outputDir } = command.optsWithGlobals<{ outputDir?: string }>()
  return outputDir === undefined ? undefined : resolve(rootOf(command), outputDir)
}

export function declareRuns(program: Command): void {
  const runs = withExamples(program.command('runs'), 'runs', 'runs delete draft-3fa91c07')
    .description('list the stored long-source runs with their progress and size')
    .option('--output-dir <dir>', "the plugin's outputDir, if you set one")
    .action(async (_options: object, command: Command) => {
      const { defaultRoot, listRuns } = await import('../../../long-source/Source/Offline.ts')
      const root = outputDirOf(command) ?? defaultRoot()
      const listed = listRuns(root)
      if (listed.length === 0 && !wantsJson(command)) note(`No runs in ${root}`)
      await printResult(command, { runs: listed }, listed.map(describe).join('\n'))
    })

  runs
    .command('delete')
    .description('remove a run with its snapshot and results; the source stays')
    .argument('<id>', 'the id that `runs` shows')
    .action(async (id: string, _options: object, command: Command) => {
      const { defaultRoot, deleteRun } = await import('../../../long-source/Source/Offline.ts')
      await deleteRun(outputDirOf(command) ?? defaultRoot(), id)
      await printResult(command, { deleted: id }, `Deleted ${id}`)
    })
}

import type { Command } from 'commander'
import { note, print } from '../Output.ts'
import { wantsJson, withExamples } from '../Usage.ts'

/** The same records as one JSON array. */
async function printArray(pages: AsyncIterable<string>): Promise<void> {
  let opening = '['
  for await (const page of pages) {
    await print(opening + page.replaceAll('\n', '\n,'))
    opening = ','
  }
  await print(opening === '[' ? '[]' : ']')
}

export function declareExport(program: Command): void {
  withExamples(program.command('export'), 'export > graph.jsonl')
    .description('print every node and edge of the code graph as JSON Lines')
    .action(async (_options: object, command: Command) => {
      const { showIndexProgress, withGraph } = await import('../Graph.ts')
      await withGraph(command, async (graph, root) => {
        const { failed } = await graph.indexWorkspace(root, { onProgress: showIndexProgress })
        if (failed > 0) note(`warning: ${failed} of the files could not be indexed; see dsh-orient index --reasons`)
        if (wantsJson(command)) await printArray(graph.exportGraph(root))
        else for await (const page of graph.exportGraph(root)) await print(page)
      })
    })
}

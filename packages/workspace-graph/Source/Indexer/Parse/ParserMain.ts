// The parser process. Native parsers can crash on a hostile file, so nothing else lives here.
import { collectDeadTrees, tuneForShortWork } from '../../Base/Tuning.ts'
import type { Batch, Parsed } from './Job.ts'
import { parseFile } from './ParseFile.ts'

tuneForShortWork()

function send(message: Parsed[] | 'ready'): void {
  process.send!(message, (error: Error | null) => error && process.exit())
}

process.on('message', async (batch: Batch) => {
  const results: Parsed[] = []
  const before = process.cpuUsage()
  for (const job of batch.jobs) results.push(await parseFile(job, batch))
  const { user, system } = process.cpuUsage(before)
  for (const result of results) result.cpuMs = (user + system) / 1000 / results.length
  send(results)
  collectDeadTrees()
})
process.on('disconnect', () => process.exit())
send('ready')

import type { Log } from '../Interface/Settings.ts'
import { asFile } from '../Render/Commit.ts'
import { handoffLines, indexLines, issueLines } from '../Render/Status.ts'
import type { Run } from '../Store/Run.ts'

/** Brings the index, the issue list and the handoff up to date with the commits. Needs the run's lock. */
export async function writeHandoff(run: Run, reason: string, log: Log): Promise<void> {
  await run.write('index.md', asFile(indexLines(run)))
  await run.write('issues.md', asFile(issueLines(run)))
  await run.write('handoff.md', asFile(handoffLines(run, reason)))
  log(`handoff ${run.id} (${reason})`)
}

import { estimateTokens } from '../../../../plugin-kit/Source/Tokens.ts'
import type { Settings } from '../Interface/Settings.ts'
import { Account } from '../Result/Account.ts'
import { Gestalt } from '../Result/Gestalt.ts'
import { hostSchema } from '../Result/Schema.ts'
import { Summary } from '../Result/Summary.ts'
import type { Piece } from '../Store/Format.ts'
import type { Run } from '../Store/Run.ts'
import { planGestalt } from './GestaltPass.ts'
import { materialLimit } from './ReportPass.ts'
import { accepted } from './Task.ts'
import { workerPrompt } from './WorkerTask.ts'

/** The answers do not exist yet, so their sizes are assumed, near the middle of what the schemas allow. */
const ASSUMED = { gestalt: 1000, summary: 700, account: 1600, reporterInstructions: 350 }

export interface Estimate {
  calls: number
  tokens: number
}

/** What is left to do if `pieces` are worked and no answer is rejected, the host's overhead on each child included. */
export function estimateWork(run: Run, pieces: readonly Piece[], settings: Settings, overheadTokens: number): Estimate {
  const total: Estimate = { calls: 0, tokens: 0 }
  const add = (calls: number, schema: Parameters<typeof hostSchema>[0], tokens: number): void => {
    total.calls += calls
    total.tokens += tokens + calls * (overheadTokens + estimateTokens(JSON.stringify(hostSchema(schema))))
  }

  const reviews = run.orientation() ? [] : planGestalt(run, settings).reviews.filter(({ task }) => !accepted(task))
  for (const { task } of reviews) add(1, Gestalt, estimateTokens(task.prompt()) + ASSUMED.gestalt)

  const prompts = pieces.reduce((sum, piece) => sum + estimateTokens(workerPrompt(run, piece, '')), 0)
  add(pieces.length, Summary, prompts + pieces.length * (ASSUMED.gestalt + ASSUMED.summary))

  if (pieces.length === 0 && run.report()) return total
  for (let count = run.manifest.ranges.length, size = ASSUMED.summary; ; size = ASSUMED.account) {
    const groups = Math.ceil(count / Math.max(2, Math.floor(materialLimit(settings) / size)))
    add(groups, Account, count * size + groups * (ASSUMED.reporterInstructions + ASSUMED.gestalt + ASSUMED.account))
    if (groups === 1) return total
    count = groups
  }
}

/** Room for retries and reasoning, and for the answers that are held in full while children run. */
export function allowanceFor(estimate: Estimate, settings: Settings): number {
  return 2 * estimate.tokens + (settings.concurrency + 1) * settings.maxOutputTokens
}

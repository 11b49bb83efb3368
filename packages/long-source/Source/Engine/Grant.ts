import type { Log, Settings } from '../Interface/Settings.ts'
import { counted } from '../Render/Commit.ts'
import { Spending, type Piece } from '../Store/Format.ts'
import type { Run } from '../Store/Run.ts'
import { allowanceFor, estimateWork } from './Estimate.ts'

export interface Approver {
  /** Whether `policy.spawn` leaves it to the user. */
  asksUser: boolean
  /** Throws if the answer is no. */
  approve(reason: string): Promise<void>
}

export interface GrantRequest {
  pieces: readonly Piece[]
  isNewRepair: boolean
  overheadTokens: number
}

/**
 * The ceiling under which the run may start children. One approval lasts through every slice and conversation;
 * only work beyond what it covered asks again: a changed source, a raised ceiling, or a repair that does not fit.
 */
export async function obtainCeiling(
  run: Run,
  request: GrantRequest,
  approver: Approver,
  settings: Settings,
  log: Log,
): Promise<number> {
  const spending = run.spending()
  const { grant } = spending
  const { snapshot, path } = run.manifest
  const configured = settings.tokenCeiling || undefined
  const standing =
    grant?.snapshot === snapshot && (grant.by === 'user' || !approver.asksUser) && (configured ?? 0) <= grant.ceiling
  if (standing && (configured || !request.isNewRepair)) return configured ?? grant.ceiling

  const estimate = estimateWork(run, request.pieces, settings, request.overheadTokens)
  if (standing && spending.tokens + estimate.tokens + settings.maxOutputTokens <= grant.ceiling) return grant.ceiling

  const ceiling = configured ?? spending.tokens + allowanceFor(estimate, settings)
  const spent = spending.tokens > 0 ? `, of which ${spending.tokens} are spent` : ''
  await approver.approve(
    `Work through ${path} with about ${counted(estimate.calls, 'child call')} and ${estimate.tokens} tokens, ` +
      `prompt overhead included. The run stops at a ceiling of ${ceiling} tokens${spent}.`,
  )
  const by = approver.asksUser ? 'user' : 'policy'
  await run.save('budget', Spending, { ...spending, grant: { ceiling, by, snapshot } })
  log(`approved ${run.id} by ${by} (${counted(estimate.calls, 'call')}, ceiling ${ceiling} tokens)`)
  return ceiling
}

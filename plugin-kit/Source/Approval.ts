import type { Context } from '@deepseek-ai/cordis'
import type { Action } from './Policy.ts'
import { messageOf } from './Text.ts'

/** The members of a tool's `exec` that an approval request needs. */
export interface ApprovalCall {
  readonly name: string
  readonly agent?: object | undefined
  readonly callId?: string | undefined
  readonly signal?: AbortSignal | undefined
}

export type Verdict =
  | { allowed: true }
  | { allowed: false; outcome: 'rejected' | 'cancelled' | 'unavailable'; message: string }

interface ApprovalService {
  request(request: object): Promise<string>
}

/** Asks the host's approval service. Never throws; a refusal carries a message for the model or the user. */
export async function askApproval(
  ctx: Context,
  plugin: string,
  action: Action,
  call: ApprovalCall | undefined,
  reason: string,
): Promise<Verdict> {
  const remedy = `To allow it without asking, set policy.${action} to auto in the ${plugin} config.`
  const unavailable = (cause: string): Verdict => ({
    allowed: false,
    outcome: 'unavailable',
    message: `The ${action} action needs approval, and ${cause}. ${remedy}`,
  })
  const approval = ctx.get('approval') as ApprovalService | undefined
  if (!approval || !call?.agent) return unavailable('nobody can answer here')
  try {
    const { agent, name: toolName, callId, signal } = call
    const outcome = await approval.request({ agent, toolName, callId, reason, signal })
    if (outcome.startsWith('allowed')) return { allowed: true }
    if (outcome === 'cancelled') return { allowed: false, outcome, message: `Approval to ${action} was cancelled.` }
    // The host also rejects by itself, for a child agent or under its `never` policy, so the remedy belongs here too.
    if (outcome === 'rejected') {
      return { allowed: false, outcome, message: `Approval to ${action} was refused. ${remedy}` }
    }
    return unavailable('nobody can answer here')
  } catch (error) {
    return unavailable(`asking failed (${messageOf(error)})`)
  }
}

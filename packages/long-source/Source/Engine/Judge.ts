import type { ChildReply } from '../Interface/Children.ts'
import { describeIssues } from '../Result/Schema.ts'
import type { Task } from './Task.ts'

const PROBLEMS_KEPT = 8

export interface Verdict<Output> {
  output?: Output
  problems: string[]
  /** Nothing came back at all, which points at the model or its provider rather than the task. */
  silent?: boolean
}

function withoutResult(reply: ChildReply): Verdict<never> {
  if (reply.failure) return { problems: [`the model request failed: ${reply.failure}`], silent: true }
  if (reply.stopReason === 'max-tokens') return { problems: ['the answer was cut off at maxOutputTokens'] }
  if (reply.toolErrors.length > 0) return { problems: ['no call of structured_output matched its schema'] }
  if (reply.text.trim()) return { problems: ['the answer was prose, not a call of structured_output'] }
  return { problems: [`the child returned nothing (${reply.stopReason})`], silent: true }
}

/** Takes nothing on the child's word: an answer counts only if it has the right shape and passes the task's check. */
export function judge<Output>(task: Task<Output>, reply: ChildReply): Verdict<Output> {
  if (reply.structured === undefined) return withoutResult(reply)
  const parsed = task.schema.safeParse(reply.structured)
  const problems = parsed.success ? task.check(parsed.data) : describeIssues(parsed.error)
  return problems.length > 0 ? { problems: problems.slice(0, PROBLEMS_KEPT) } : { output: parsed.data, problems }
}

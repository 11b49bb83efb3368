import pLimit from 'p-limit'
import { estimateTokens } from '../../../../plugin-kit/Source/Tokens.ts'
import type { ChildReply, Children } from '../Interface/Children.ts'
import type { Log, Settings } from '../Interface/Settings.ts'
import { rejection } from '../Prompt/Packet.ts'
import { counted } from '../Render/Commit.ts'
import { hostSchema } from '../Result/Schema.ts'
import type { Attempt } from '../Store/Format.ts'
import type { Run } from '../Store/Run.ts'
import type { Budget } from './Budget.ts'
import { judge, type Verdict } from './Judge.ts'
import type { Task } from './Task.ts'

/** The host lets a child correct a failed call for as long as it likes; we do not. */
const REQUESTS_A_CHILD = 3
/** This many silent tasks in a row mean an outage, which must not turn every range into an issue. */
const SILENT_TASKS = 3
const RETURNED_CHARACTERS = 4000

export type Halt = 'slice' | 'cancelled' | 'ceiling' | 'outage'

export interface Crew {
  children: Children
  settings: Settings
  log: Log
  signal: AbortSignal
}

/** Gives tasks to children for one slice of time, within the concurrency, retry and token limits. */
export class Dispatcher {
  /** Why no further task is started. */
  halt: Halt | undefined
  commits = 0
  readonly #run: Run
  readonly #budget: Budget
  readonly #crew: Crew
  readonly #deadline: number
  readonly #fault = new AbortController()
  readonly #signal: AbortSignal
  #silentTasks = 0

  constructor(run: Run, budget: Budget, crew: Crew, deadline: number) {
    this.#run = run
    this.#budget = budget
    this.#crew = crew
    this.#deadline = deadline
    this.#signal = AbortSignal.any([crew.signal, this.#fault.signal])
  }

  /** Resolves only when no child is left running, whatever happens. */
  async perform<Output>(tasks: readonly Task<Output>[]): Promise<void> {
    const limit = pLimit(this.#crew.settings.concurrency)
    const timeUp = new AbortController()
    const timer = setTimeout(() => timeUp.abort(), Math.max(0, this.#deadline - performance.now()))
    const signal = AbortSignal.any([this.#signal, timeUp.signal])
    let usualMilliseconds = 0
    await limit.map(tasks, async (task) => {
      const started = performance.now()
      // A child that the deadline would cut off is paid for and lost.
      if (started + usualMilliseconds >= this.#deadline) this.halt ??= 'slice'
      if (this.halt) return
      await this.#complete(task, signal).catch((error: unknown) => this.#fault.abort(error))
      usualMilliseconds = (usualMilliseconds + performance.now() - started) / (usualMilliseconds ? 2 : 1)
    })
    clearTimeout(timer)
    if (this.#crew.signal.aborted) this.halt = 'cancelled'
    this.#fault.signal.throwIfAborted()
  }

  async #complete<Output>(task: Task<Output>, signal: AbortSignal): Promise<void> {
    const { log, settings } = this.#crew
    const name = `${this.#run.id} ${task.id}`
    const attempts: Attempt[] = []
    const earlier = task.shelf.history(task.slot, task.schema)[0]?.issues ?? []
    let advice = earlier.filter((issue) => issue.kind === 'rejected').map((issue) => issue.text)
    let verdict: Verdict<Output>
    do {
      const prompt = advice.length > 0 ? `${task.prompt()}\n\n${rejection(advice)}` : task.prompt()
      const asked = await this.#ask(task, prompt, signal)
      if (!asked) return
      const { reply, ...cost } = asked
      verdict = judge(task, reply)
      const { problems } = verdict
      const returned = problems.length > 0 ? returnedText(reply).slice(0, RETURNED_CHARACTERS) : undefined
      const { childId, model, stopReason } = reply
      attempts.push({ childId, model, ...cost, stopReason, problems, returned })
      if (problems.length > 0) log(`rejected ${name} attempt ${attempts.length}: ${problems[0]}`)
      advice = [...problems, ...reply.toolErrors.slice(-1)]
    } while (verdict.output === undefined && attempts.length <= settings.retries)

    const { output, problems, silent } = verdict
    await task.shelf.commit(task.slot, {
      record: { id: task.id, role: task.role, snapshot: this.#run.manifest.snapshot, attempts },
      range: task.range,
      issues: output ? (task.issues?.(output) ?? []) : problems.map((text) => ({ kind: 'rejected', text })),
      output: output ? { value: output, schema: task.schema, markdown: task.markdown(output) } : undefined,
    })
    this.commits += 1
    log(
      output
        ? `accepted ${name} (${task.tally(output)})`
        : `unresolved ${name} (${counted(attempts.length, 'attempt')})`,
    )
    this.#silentTasks = silent ? this.#silentTasks + 1 : 0
    if (this.#silentTasks >= SILENT_TASKS) this.halt ??= 'outage'
  }

  /** One child, paid for. Gives nothing if the slice ended before it could answer. */
  async #ask<Output>(task: Task<Output>, prompt: string, signal: AbortSignal): Promise<Asked | undefined> {
    const { children, settings } = this.#crew
    const schema = hostSchema(task.schema)
    const input = children.overheadTokens + estimateTokens(prompt) + estimateTokens(JSON.stringify(schema))
    let held = input + settings.maxOutputTokens
    if (signal.aborted) return this.#stop('slice')
    if (!(await this.#budget.hold(held))) return this.#stop('ceiling')

    let requests = 1
    const mayContinue = async (): Promise<boolean> => {
      if (requests >= REQUESTS_A_CHILD) return false
      // A later request sends the earlier answers again.
      const more = input + (requests + 1) * settings.maxOutputTokens
      // Other children may be holding the room. This one then ends as a failed attempt, and its retry waits its turn.
      if (!(await this.#budget.tryHold(more))) return false
      held += more
      requests += 1
      return true
    }
    const started = new Date()
    let tokens = 0
    try {
      const label = `long-source ${task.id}`
      const reply = await children.ask({ role: task.role, label, prompt, schema, signal, mayContinue })
      const answer = Math.min(estimateTokens(returnedText(reply)), settings.maxOutputTokens)
      tokens = Math.max(reply.reportedTokens, requests * input + answer)
      if (reply.structured === undefined && signal.aborted) return this.#stop('slice')
      return { reply, tokens, startedAt: started.toISOString(), milliseconds: Math.max(0, Date.now() - +started) }
    } catch (error) {
      if (signal.aborted) return this.#stop('slice')
      throw error
    } finally {
      this.#budget.settle(held, tokens)
    }
  }

  #stop(halt: Halt): undefined {
    this.halt ??= halt
    return undefined
  }
}

type Asked = { reply: ChildReply } & Pick<Attempt, 'tokens' | 'startedAt' | 'milliseconds'>

function returnedText(reply: ChildReply): string {
  return reply.structured === undefined
    ? [reply.text, ...reply.toolErrors].join('\n')
    : JSON.stringify(reply.structured)
}

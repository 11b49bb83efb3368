import { statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { z } from 'zod'
import { workspaceOf } from '../../../../plugin-kit/Source/Agent.ts'
import { createNotice } from '../../../../plugin-kit/Source/Notice.ts'
import type { State } from '../../../../plugin-kit/Source/Plugin.ts'
import type { Settings } from '../Interface/Settings.ts'
import { counted } from '../Render/Commit.ts'
import { call } from '../Render/Status.ts'
import type { Conversations } from './Conversations.ts'

const Matches = z.looseObject({ matches: z.array(z.looseObject({ path: z.string() })) })

/** The same for every spelling of a file and every link to it. A path that cannot be reached has none. */
function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true })
    return ino === 0n ? path : `${dev}:${ino}`
  } catch {
    return undefined
  }
}

function viewedPath({ name, arguments: args }: Readonly<ToolExecution>): unknown {
  const given = (args ?? {}) as Record<string, unknown>
  if (name === 'read') return given.file_path
  return name === 'str_replace_editor' && given.command === 'view' ? given.path : undefined
}

function pointer(id: string): string {
  return `Use ${call('source_read', { id, what: 'index' })}, then source_excerpt for lines to verify or repair.`
}

/** Keeps a conversation from reading the sources that it has taken up, and their snapshots. */
export function guardSources(ctx: Context, state: State<Settings>, conversations: Conversations): void {
  const log = state.ledger.write

  /** The id of the run that guards this path from this agent. */
  function guardOf(agent: Agent | undefined, path: string): string | undefined {
    const runs = conversations.attachments(agent)
    if (runs.length === 0) return undefined
    const file = resolve(workspaceOf(agent), path)
    const identity = identityOf(file)
    const guarded = runs.find((run) =>
      [run.path, join(run.folder, 'snapshot', basename(file))].some((own) => identity && identityOf(own) === identity),
    )
    return guarded && basename(guarded.folder)
  }

  function viewedRun(exec: Readonly<ToolExecution>): string | undefined {
    const path = viewedPath(exec)
    return typeof path === 'string' ? guardOf(exec.agent, path) : undefined
  }

  function withNotice(result: ToolExecutionResult, agent: Agent, text: string): ToolExecutionResult {
    const notice = createNotice(agent, 'long-source', `[long-source] ${text}`, text)
    return { ...result, additionalContexts: [...(result.additionalContexts ?? []), notice] }
  }

  function screenGrep(agent: Agent, result: ToolExecutionResult, withhold: boolean): ToolExecutionResult {
    const value = result.isError ? undefined : Matches.safeParse(result.value).data
    if (!value) return result
    const paths = new Set(value.matches.map((match) => match.path))
    const guards = new Map([...paths].map((path) => [path, guardOf(agent, path)]))
    let screened = result
    for (const id of new Set(guards.values())) {
      if (!id) continue
      const lines = counted(value.matches.filter((match) => guards.get(match.path) === id).length, 'matching line')
      log(`guard ${withhold ? 'withheld' : 'warned of'} ${lines} (${id})`)
      const verb = withhold ? 'withheld from' : 'shown from'
      screened = withNotice(screened, agent, `${lines} ${verb} the source of run ${id}. ${pointer(id)}`)
    }
    if (!withhold || screened === result) return screened
    // The host renders a changed value again, so its text, its saved full result and code mode all lose the lines.
    const matches = value.matches.filter((match) => !guards.get(match.path))
    return { ...screened, value: { ...value, matches } } as ToolExecutionResult
  }

  ctx.tools.guard((exec) => {
    const id = state.config().guard === 'deny' ? viewedRun(exec) : undefined
    if (!id) return undefined
    log(`guard denied ${exec.name} (${id})`)
    return `This file is the source of run ${id}, which keeps it out of your context. ${pointer(id)}`
  })

  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    const { guard } = state.config()
    if (guard === 'off' || !exec.agent || result.isError) return result
    if (exec.name === 'grep') return screenGrep(exec.agent, result, guard === 'deny')
    const id = guard === 'warn' ? viewedRun(exec) : undefined
    if (!id) return result
    log(`guard warned of ${exec.name} (${id})`)
    return withNotice(result, exec.agent, `You read the source of run ${id}, which fills your context. ${pointer(id)}`)
  })
}

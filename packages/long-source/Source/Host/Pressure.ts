import { basename, dirname } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-token-meter'
import { createNotice } from '../../../../plugin-kit/Source/Notice.ts'
import type { State } from '../../../../plugin-kit/Source/Plugin.ts'
import { messageOf } from '../../../../plugin-kit/Source/Text.ts'
import { writeHandoff } from '../Engine/Handoff.ts'
import type { Settings } from '../Interface/Settings.ts'
import { call } from '../Render/Status.ts'
import { BusyError, withLock } from '../Store/Lock.ts'
import { Run } from '../Store/Run.ts'
import { storageAction } from './Access.ts'
import type { Attachment, Conversations } from './Conversations.ts'

/** Writes a handoff, and tells the agent of it, each time that its context rises past `handoffRatio`. */
export function watchPressure(ctx: Context, state: State<Settings>, conversations: Conversations): void {
  const handedOff = new WeakMap<Agent, Set<string>>()

  async function isPressed(agent: Agent): Promise<boolean> {
    const { contextTokens, handoffRatio } = state.config()
    const route = agent.session.requestHeader()?.config
    const model =
      contextTokens || !route ? undefined : await ctx.get('llm')?.resolveModelInfo(route.provider, route.model)
    const window = contextTokens || model?.context?.contextWindow
    const used = ctx.get('tokenMeter')?.measure(agent.session).totalTokens
    return window !== undefined && used !== undefined && used >= window * handoffRatio
  }

  async function handOff(agent: Agent, { folder, path, mayWrite }: Attachment): Promise<void> {
    // Nobody can be asked between steps. The handoff of the last pass then stands.
    if (!mayWrite && state.Allow[storageAction(agent, folder)] !== 'auto') return
    try {
      await withLock(dirname(folder), path, () => writeHandoff(new Run(folder), 'context pressure', state.ledger.write))
    } catch (error) {
      // Whoever is running it writes a newer handoff anyway.
      if (!(error instanceof BusyError)) throw error
    }
  }

  /** The ids of the runs handed off just now. */
  async function check(agent: Agent): Promise<string[]> {
    const runs = conversations.attachments(agent)
    if (runs.length === 0 || !(await isPressed(agent))) {
      handedOff.delete(agent)
      return []
    }
    const due = runs.filter((run) => !handedOff.get(agent)?.has(run.folder))
    handedOff.set(agent, new Set(runs.map((run) => run.folder)))
    for (const run of due) await handOff(agent, run)
    return due.map((run) => basename(run.folder))
  }

  ctx.on(
    'agent/pre-step',
    async ({ agent }, next) => {
      const ids = await check(agent).catch((error: unknown) => {
        state.ledger.write(`failed (${messageOf(error)})`)
        return []
      })
      const decision = await next()
      if (ids.length === 0 || decision.kind !== 'enter') return decision
      const calls = ids.map((id) => call('source_read', { id, what: 'handoff' })).join(' and ')
      const text = `[long-source] Your context is filling. After compaction, or in a new conversation, go on from ${calls}.`
      return {
        ...decision,
        messages: [...decision.messages, createNotice(agent, 'long-source', text, 'Handoff written')],
      }
    },
    // Compaction listens here too, and the pressure has to be seen before it is relieved.
    { prepend: true },
  )
}

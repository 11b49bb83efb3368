import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { State } from '../../../../plugin-kit/Source/Plugin.ts'
import { runSlice, type SliceResult } from '../Engine/Slice.ts'
import { callerOf, type Access } from '../Host/Access.ts'
import type { ChildHost } from '../Host/Children.ts'
import type { Settings } from '../Interface/Settings.ts'
import { call, nextStep, progressText } from '../Render/Status.ts'
import { ID, render, RESULT, unreadableNote } from './Output.ts'

function advice({ run, ending, commits }: SliceResult): string {
  const { id } = run
  const issues = call('source_read', { id, what: 'issues' })
  const repair = call('source_run', { id, ranges: ['unresolved'] })
  switch (ending) {
    case 'slice':
      return commits > 0
        ? ', call again'
        : ', call again. No child finished in time; if that recurs, raise sliceSeconds.'
    case 'partial':
      return ', call again without ranges for the rest'
    case 'cancelled':
      return '. Cancelled; the next call resumes.'
    case 'ceiling':
      return `. Stopped at the token ceiling with ${run.spending().tokens} spent. The user can raise tokenCeiling in the long-source config.`
    case 'outage':
      return `. Stopped: several children in a row returned nothing. Check reviewerModel, workerModel and the provider. See ${issues}`
    case 'gestalt-unresolved':
      return `. No gestalt was accepted, so no worker started. See ${issues}; another call tries again. If the source overflowed the model, lower windowTokens.`
    case 'ranges-unresolved':
      return `. There is nothing to report on. See ${issues}; retry with ${repair}`
    case 'report-unresolved':
      return `. No report was accepted. See ${issues}; another call tries again.`
    case 'complete':
      return `. Report ready: ${nextStep(run)}${run.progress().unresolved > 0 ? `\nIt has gaps. See ${issues}; retry with ${repair}` : ''}`
  }
}

export function runTool(state: State<Settings>, access: Access, host: ChildHost): ToolDefinition {
  return defineTool({
    name: 'source_run',
    description:
      'Start or resume the work on a registered source. It works for a limited time; call again when told to.',
    parameters: {
      id: ID,
      ranges: { type: 'array', items: { type: 'string' }, description: 'Redo only these range ids, or "unresolved"' },
    },
    output: {
      schema: {
        type: 'object',
        additionalProperties: false,
        properties: {
          ...RESULT,
          state: { type: 'string', required: true, description: '"slice" means call again; "complete" is the end' },
          total: { type: 'integer', required: true },
          done: { type: 'integer', required: true },
          unresolved: { type: 'integer', required: true },
          pending: { type: 'integer', required: true },
        },
      },
      render,
    },
    async execute({ id, ranges = [] }, exec) {
      const settings = state.config()
      const children = host.childrenOf(callerOf(exec), settings)
      const known = await access.openForWriting(exec, id)
      const signal = AbortSignal.any([exec.signal, host.signal])
      const result = await runSlice(
        known,
        ranges,
        { children, settings, signal, log: state.ledger.write },
        {
          asksUser: state.Allow.spawn === 'approve',
          approve: (reason) => access.permit('spawn', exec, known.folder, reason),
        },
      )
      const { run, ending, sourceChanged, sourceError } = result
      const text = [
        ...(sourceChanged ? ['[The source changed. Results for unchanged text were kept.]'] : []),
        ...(sourceError ? [unreadableNote(sourceError)] : []),
        progressText(run) + advice(result),
      ].join('\n')
      return { id: run.id, text, state: ending, ...run.progress() }
    },
  })
}

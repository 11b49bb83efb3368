import type { Context } from '@deepseek-ai/cordis'
import { startPlugin, type State } from '../../../plugin-kit/Source/Plugin.ts'
import manifest from '../package.json' with { type: 'json' }
import { Config } from './Config.ts'
import { GraphClient } from './GraphClient.ts'
import type { Graph } from './Interface/Graph.ts'
import type { Settings } from './Interface/Settings.ts'
import { listen } from './Listeners.ts'
import { suggesterPack } from './Pack.ts'

export { Config }
export type { Graph, GraphEntry, GraphQuery } from './Interface/Graph.ts'
export type { Settings }

export const name = 'graph-suggester'

/** The graph is optional and looked up at each use: a row whose `inject` is unmet would abort the host's boot. */
export const inject: string[] = []

export function apply(ctx: Context, row: unknown): Promise<void> {
  let reportedUnavailable = false

  function activate(scope: Context, state: State<Settings>): void {
    const graph = new GraphClient(
      () => scope.get('workspaceGraph') as Graph | undefined,
      () => {
        if (!reportedUnavailable) state.ledger.write('graph unavailable')
        reportedUnavailable = true
      },
    )
    listen(scope, state, graph)
    const { intents, threshold } = state.config()
    state.ledger.write(
      `activated (bundle ${manifest.version}, intents ${new Set(intents).size}, threshold ${threshold})`,
    )
  }

  const packageName = manifest.name
  return startPlugin(ctx, row, { name, packageName, prefix: `${name}:`, Config, checkPack: suggesterPack, activate })
}

import { resolve } from 'node:path'

/** The members of the host's agent that the kit reads. */
export interface CallingAgent {
  readonly session: { readonly header: { readonly cwd?: string; readonly version?: number } }
}

/** The calling agent's working directory; the process's own when there is no agent or it has none. */
export function workspaceOf(agent: CallingAgent | undefined): string {
  return resolve(agent?.session.header.cwd ?? '.')
}

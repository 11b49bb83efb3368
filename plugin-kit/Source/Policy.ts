export type Permission = 'auto' | 'approve'
export type Action = 'read' | 'index' | 'record' | 'suggest' | 'write' | 'commit' | 'spawn' | 'message'
export type Allow = Readonly<Record<Action, Permission>>

export const defaultPolicy: Allow = {
  read: 'auto',
  index: 'auto',
  record: 'auto',
  suggest: 'auto',
  write: 'approve',
  commit: 'approve',
  spawn: 'approve',
  message: 'auto',
}

export const actions = Object.keys(defaultPolicy) as Action[]

/** Defaults, then the pack's `policy` section, then explicit config. */
export function resolvePolicy(pack: Partial<Allow> | undefined, config: Partial<Allow> | undefined): Allow {
  const entries = actions.map((action) => [action, config?.[action] ?? pack?.[action] ?? defaultPolicy[action]])
  return Object.fromEntries(entries) as Allow
}

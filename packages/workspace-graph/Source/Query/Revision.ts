import { randomUUID } from 'node:crypto'
import type { GraphFile } from '../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../Interface/WorkspaceView.ts'

/** Works a value out once for each revision of each workspace. */
export function perRevision<Value>(compute: (view: WorkspaceView) => Value): (view: WorkspaceView) => Value {
  const held = new WeakMap<WorkspaceView, Value>()
  return (view) => {
    if (!held.has(view)) held.set(view, compute(view))
    return held.get(view)!
  }
}

/** The same for each key, such as a node. */
export function perRevisionOf<Key, Value>(
  compute: (view: WorkspaceView, key: Key) => Value,
): (view: WorkspaceView, key: Key) => Value {
  const tableOf = perRevision(() => new Map<Key, Value>())
  return (view, key) => {
    const table = tableOf(view)
    if (!table.has(key)) table.set(key, compute(view, key))
    return table.get(key)!
  }
}

/** Works a value out once for each version of a file. */
export function perFile<Value>(
  compute: (view: WorkspaceView, file: GraphFile) => Value,
): (view: WorkspaceView, file: GraphFile) => Value {
  const known = new WeakMap<GraphFile, Value>()
  return (view, file) => {
    if (!known.has(file)) known.set(file, compute(view, file))
    return known.get(file)!
  }
}

// A revision's number can come round again after a restart or a rebuild.
const revisionId = perRevision(() => randomUUID())

/** Changes whenever any answer may have. */
export function stamp(view: WorkspaceView): string {
  const { skipped, failed, uncovered, warnings } = view
  return JSON.stringify([revisionId(view), skipped.length, failed.length, uncovered, warnings])
}

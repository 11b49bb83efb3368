import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8'

/**
 * For a child process, whose work is a few seconds spread thinly over branchy code: there, eager optimisation costs
 * more CPU than it saves. These are set at run time because a V8 that lacks a flag would refuse it on the command line.
 */
export function tuneForShortWork(): void {
  // Before Node 24 the middle compiler is off, and the top one is all there is.
  if (Number.parseInt(process.versions.node) < 24) return
  setFlagsFromString('--no-turbofan')
  setFlagsFromString('--no-maglev-inlining')
  setFlagsFromString('--invocation-count-for-maglev=3000')
  // Otherwise the buffers that facts pass through set off searches of a heap that is all live.
  setFlagsFromString('--external-memory-accounted-in-global-limit')
  // A grammar has functions so large that optimising them pays only late, and without these passes.
  for (const pass of ['inlining', 'loop-unrolling', 'loop-peeling']) setFlagsFromString(`--no-wasm-${pass}`)
  setFlagsFromString('--wasm-tiering-budget=130000000')
}

const YOUNG_BYTES_WORTH_COLLECTING = 6_000_000
const OLD_BYTES_WORTH_COLLECTING = 36_000_000

function bytesIn(...names: string[]): number {
  const spaces = getHeapSpaceStatistics().filter((space) => names.includes(space.space_name))
  return spaces.reduce((bytes, space) => bytes + space.space_used_size, 0)
}

/** Call it between answers. Left to itself, the collector stops an answer for as long as several would take. */
export function collectYoungGarbage(): void {
  if (bytesIn('new_space') > YOUNG_BYTES_WORTH_COLLECTING) collectBuffers()
}

/** Buffers lie outside the heap, so a process that makes little else would keep the dead ones for long. */
export function collectBuffers(): void {
  globalThis.gc?.({ type: 'minor' })
}

let liveBytes = 0

/** Call it between files, when no syntax tree is live and a search of the heap is quickest. */
export function collectDeadTrees(): void {
  const oldBytes = (): number => bytesIn('old_space', 'large_object_space')
  if (oldBytes() < liveBytes + OLD_BYTES_WORTH_COLLECTING) return
  globalThis.gc?.()
  liveBytes = oldBytes()
}

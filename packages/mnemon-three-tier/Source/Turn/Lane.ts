import { addAbortListener } from 'node:events'

/** Settles as `work` does, or rejects as soon as `signal` aborts, even if the work ignores the signal. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason))
    work.then(resolve, reject).finally(() => listener[Symbol.dispose]())
  })
}

/**
 * Runs the calls that share a quota one at a time, in arrival order. Calls never share a promise: a twin finds the
 * finished answer when its turn comes, or reads for itself if there is none. So a failure reaches only its own caller.
 */
export class Lane {
  #idle: Promise<unknown> = Promise.resolve()

  run<T>(signal: AbortSignal | undefined, task: () => T | Promise<T>): Promise<T> {
    const result = this.#idle.then(() => {
      signal?.throwIfAborted()
      return task()
    })
    this.#idle = Promise.allSettled([result])
    return untilAborted(result, signal)
  }
}

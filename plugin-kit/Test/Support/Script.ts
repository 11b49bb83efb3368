/** One answer of the model: text, or tool calls as `[name, arguments]`, after an optional delay in ms. */
export type Reply = string | { text?: string; calls?: [name: string, args: object][]; delay?: number }

/** A reply, or a function of the request that gives one. */
export type Step<Request> = Reply | ((request: Request) => Reply | Promise<Reply>)

/** A step that calls one tool. */
export function call(name: string, args: object = {}): Reply {
  return { calls: [[name, args]] }
}

/** Plays a step. Past the end of a script the model says `done`. */
export async function play<Request>(step: Step<Request> | undefined, request: Request, signal?: AbortSignal) {
  const given = (typeof step === 'function' ? await step(request) : step) ?? 'done'
  const reply = typeof given === 'string' ? { text: given } : given
  if (reply.delay && !signal?.aborted) {
    await new Promise((resolve) => {
      setTimeout(resolve, reply.delay).unref()
      signal?.addEventListener('abort', resolve, { once: true })
    })
  }
  return reply
}

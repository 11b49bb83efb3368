// Mounted in the user's real host by `doctor`, as an entry of its own in the build. It imports nothing at run time.
import type { Context, Fiber } from '@deepseek-ai/cordis'

interface Loader {
  await(): Promise<void>
  entries(): Iterable<{ options: { id: string; name: string }; fiber?: Fiber }>
}

const ACTIVE = 2
/** The host starts its patch watchers after the rows, and that is where an unpinned one fails. */
const settleMs = 1500

export const name = 'dsh-orient-probe'

/** The packages whose rows run. One of our plugins serves only while it has a child of its row's name. */
function running(ctx: Context, loader: Loader): { name: string; hasActiveChild: boolean }[] {
  const fibers = [...ctx.registry.values()].flatMap((runtime) => [...runtime.fibers])
  const isActive = (fiber: Fiber | undefined): boolean => fiber?.state === ACTIVE
  return [...loader.entries()]
    .filter(({ fiber }) => isActive(fiber))
    .map(({ options, fiber }) => ({
      name: options.name,
      hasActiveChild: fibers.some(
        (child) => child.parent.fiber.uid === fiber!.uid && child.runtime?.name === options.id && isActive(child),
      ),
    }))
}

export function apply(ctx: Context, { marker }: { marker: string }): void {
  const loader = ctx.get('loader', false) as Loader
  const report = (): void => {
    process.stdout.write(`\n${marker}${JSON.stringify(running(ctx, loader))}\n`, () =>
      process.kill(process.pid, 'SIGTERM'),
    )
  }
  // Not awaited, since the loader waits for this row. The host reports a failed boot itself.
  void Promise.allSettled([loader.await()])
    .then(() =>
      ctx.effect(() => {
        const timer = setTimeout(report, settleMs)
        return () => clearTimeout(timer)
      }),
    )
    .catch(() => (process.exitCode = 1))
}

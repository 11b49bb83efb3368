import { fork, type ChildProcess } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import type { Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { clip } from '../../../../plugin-kit/Source/Text.ts'

export interface Exit {
  cause: string
  /** Somebody ended it; it did not fail by itself. */
  wasKilled: boolean
}

export interface ChildListener {
  message(message: unknown): void
  exit(exit: Exit): void
}

export const OUT_OF_MEMORY = 'out of memory'

/** An indexer's second line from its host, which a thread of its own reads. */
export const LIFELINE_DESCRIPTOR = 4

const isWindows = process.platform === 'win32'

const FLAGS = [
  '--no-warnings',
  // Half of the usual 8 MB, so that deep recursion throws before it overruns the real stack.
  ...(isWindows ? [] : ['--stack-size=3900']),
  // Room for a whole syntax tree to die young. The default grows to several times this, and is no faster for it.
  '--min-semi-space-size=16',
  '--max-semi-space-size=16',
  // The default has V8 search the whole heap several times while the graph, which is all live, first grows.
  '--initial-old-space-size=128',
  '--expose-gc',
]

/** Helper threads cost more CPU than they save. Only the indexer has a heap so large that searching it stalls an answer. */
const THREAD_FLAGS = {
  Indexer: ['--no-concurrent-recompilation', '--no-parallel-scavenge'],
  Parser: ['--single-threaded'],
}

/** Each WebAssembly memory reserves 10 GB of address space, which `ulimit -v` refuses. Doing without slows parsing. */
function addressFlags(): string[] {
  const limits = '/proc/self/limits'
  const isUnlimited = existsSync(limits) && /^Max address space +unlimited/m.test(readFileSync(limits, 'latin1'))
  return process.platform !== 'linux' || isUnlimited ? [] : ['--disable-wasm-trap-handler']
}

const SOURCES = { Indexer: '../Indexer/IndexerMain.ts', Parser: '../Indexer/Parse/ParserMain.ts' }

/** One of our two child programs. A build puts them beside every chunk, as `IndexerMain.js` and `ParserMain.js`. */
export class Child {
  private readonly process: ChildProcess
  private readonly lifeline: Socket | undefined
  private readonly ended = Promise.withResolvers<void>()
  private errorOutput = ''

  constructor(program: keyof typeof SOURCES, listener: ChildListener) {
    const script = join(
      import.meta.dirname,
      import.meta.filename.endsWith('.ts') ? SOURCES[program] : `${program}Main.js`,
    )
    // The indexer leads a process group, so that its parser can be ended with it whatever state that is in.
    const leadsGroup = program === 'Indexer' && !isWindows
    this.process = fork(script, [], {
      execArgv: [...FLAGS, ...THREAD_FLAGS[program], ...addressFlags()],
      // Not in the workspace, where a crash would leave its core file.
      cwd: existsSync(tmpdir()) ? tmpdir() : import.meta.dirname,
      // Neither child uses the network, and reading extra certificates doubles Node's start-up.
      env: { ...process.env, NODE_OPTIONS: '', NODE_EXTRA_CA_CERTS: undefined, MALLOC_ARENA_MAX: '2' },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc', ...(program === 'Indexer' ? ['pipe' as const] : [])],
      serialization: 'advanced',
      detached: leadsGroup,
    })
    this.lifeline = this.process.stdio?.[LIFELINE_DESCRIPTOR] as Socket | undefined
    // A broken line is followed by `exit`.
    this.lifeline?.on('error', () => {}).unref()
    const { pid } = this.process
    let hasEnded = false
    const end = (exit: Exit): void => {
      if (hasEnded) return
      hasEnded = true
      listener.exit(exit)
      this.ended.resolve()
    }
    this.process.stderr?.on('data', (chunk: Buffer) => (this.errorOutput = (this.errorOutput + chunk).slice(-16_000)))
    this.process.on('message', listener.message)
    this.process.on('error', (error) => pid === undefined && end({ cause: error.message, wasKilled: false }))
    this.process.on('exit', (code, signal) => {
      if (leadsGroup) killGroup(pid!)
      const report = (): void => end({ cause: this.causeOf(code, signal), wasKilled: /KILL|TERM/.test(signal ?? '') })
      if (this.process.stderr?.closed === false) this.process.stderr.once('close', report)
      else report()
    })
  }

  /** A message that cannot be delivered is followed by `exit`, which is where that is handled. */
  send(message: object): void {
    if (!this.process.connected) return
    this.process.send(message, () => {})
    this.lifeline?.write('.')
  }

  /** Whether the child keeps this process alive. */
  hold(held: boolean): void {
    for (const handle of [this.process, this.process.channel, this.process.stderr as Socket | null]) {
      if (held) handle?.ref()
      else handle?.unref()
    }
  }

  /** Asks the child to leave, and kills it after `graceMs`. */
  stop(graceMs: number): Promise<void> {
    this.hold(true)
    if (this.process.connected) this.process.disconnect()
    const timer = setTimeout(() => void this.kill(), graceMs)
    return this.ended.promise.finally(() => clearTimeout(timer))
  }

  kill(): Promise<void> {
    if (this.process.pid !== undefined) this.process.kill('SIGKILL')
    return this.ended.promise
  }

  private causeOf(code: number | null, signal: string | null): string {
    if (/out of memory/i.test(this.errorOutput)) return OUT_OF_MEMORY
    const thrown = /^\w*Error\b.*/m.exec(this.errorOutput)?.[0]
    return thrown ? clip(thrown, 300) : (signal ?? `exit code ${code}`)
  }
}

function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL')
  } catch (error) {
    // An empty group is the usual case. macOS says EPERM when only zombies are left.
    if (!/ESRCH|EPERM/.test((error as NodeJS.ErrnoException).code ?? '')) process.emitWarning(error as Error)
  }
}

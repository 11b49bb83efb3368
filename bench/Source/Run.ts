import { spawnSync } from 'node:child_process'

export interface RunOptions {
  cwd?: string
  env?: NodeJS.ProcessEnv
  /** Lets a slow program's stderr through as it comes. */
  showProgress?: boolean
}

/** Runs a program to its end and gives its stdout. A failure throws with what the program said. */
export function run(program: string, args: readonly string[], { showProgress, ...options }: RunOptions = {}): string {
  const stderr = showProgress ? 'inherit' : 'pipe'
  const result = spawnSync(program, args, {
    ...options,
    stdio: ['pipe', 'pipe', stderr],
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  })
  if (result.error) throw new Error(`cannot run ${program}: ${result.error.message}`)
  if (result.status !== 0) {
    const said = (result.stderr || result.stdout).slice(-2000)
    throw new Error(`${program} ${args.join(' ')} ended with ${result.status ?? result.signal}\n${said}`)
  }
  return result.stdout
}

export function progress(message: string): void {
  console.error(`bench: ${message}`)
}

/** Yields the items, and says so after each tenth of them. */
export function* withProgress<Item>(items: readonly Item[], unit: string): Generator<Item> {
  const step = Math.ceil(items.length / 10)
  for (const [index, item] of items.entries()) {
    if (index % step === 0) progress(`${index} of ${items.length} ${unit}`)
    yield item
  }
}

export function parseJsonLines<Row>(text: string): Row[] {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Row)
}

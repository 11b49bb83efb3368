import { configuredPath, defaultLedgerFile } from './Home.ts'
import { LedgerFile } from './LedgerFile.ts'
import { clip, messageOf, oneLine } from './Text.ts'

const longestLine = 2000

export interface Ledger {
  /** Records one event as one line, after the plugin's prefix. Never throws and never waits. */
  write(event: string): void
  /** Resolves when the file holds every line written so far. */
  flush(): Promise<void>
}

export interface LedgerOptions {
  /** With its colon, such as `graph:`. */
  prefix: string
  packageName: string
  logger: { info(...args: unknown[]): void; warn(...args: unknown[]): void }
  config(): { log: boolean; logFile: string }
}

export function createLedger({ prefix, packageName, logger, config }: LedgerOptions): Ledger {
  let reportedPath: string | undefined
  const file = new LedgerFile((path, error) => {
    if (path !== reportedPath) logger.warn('%s', `${prefix} cannot write logFile ${path} (${messageOf(error)})`)
    reportedPath = path
  })
  return {
    write(event) {
      const { log, logFile } = config()
      if (!log) return
      const line = clip(oneLine(`${prefix} ${event}`), longestLine)
      // The logger reads its first argument as a format.
      logger.info(...(line.includes('%') ? ['%s', line] : [line]))
      const path = logFile ? configuredPath(logFile) : defaultLedgerFile(packageName)
      file.append(path, `[${new Date().toISOString()}] ${line}`)
    },
    flush: () => file.flush(),
  }
}

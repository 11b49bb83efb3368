import manifest from '../package.json' with { type: 'json' }

/** The rule of `engines`, spelled out so that no command has to load semver for it. */
export function isSupportedNode(version: string = process.versions.node): boolean {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  return major >= 24 || (major === 22 && minor >= 19)
}

/** npm only warns about `engines`, and a missing built-in would otherwise be the first sign. */
export function refuseUnsupportedNode(): void {
  if (isSupportedNode()) return
  throw new Error(`dsh-orient needs Node ${manifest.engines.node}, and this is ${process.versions.node}`)
}

/** Node 22 warns whenever SQLite is loaded, and the user can do nothing about that. Other warnings still print. */
export function hideSqliteWarning(): void {
  const printers = process.listeners('warning')
  process.removeAllListeners('warning').on('warning', (warning) => {
    if (warning.name === 'ExperimentalWarning' && warning.message.startsWith('SQLite ')) return
    for (const printer of printers) printer(warning)
  })
}

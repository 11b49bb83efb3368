/** Whether an item is in the ordinary build: every feature on, no tests, no custom flags, any platform. */
export const Presence = { Off: 0, Depends: 1, On: 2, Always: 3 } as const

const PLATFORM = /^(?:unix|windows|target_\w+|debug_assertions|panic|otherwise)$/
const TOKEN = /"[^"]*"|\w+|[()]/g

/** Evaluates what stands in `cfg(...)`. */
export function presenceOf(predicate: string): number {
  const open: { name: string; values: number[] }[] = [{ name: 'all', values: [] }]
  const tokens = predicate.match(TOKEN) ?? []
  for (const [at, token] of tokens.entries()) {
    if (tokens[at + 1] === '(') open.push({ name: token, values: [] })
    else if (token === ')' && open.length > 1) {
      const { name, values } = open.pop()!
      const value = values.reduce(
        (one, other) => (name === 'any' ? Math.max(one, other) : Math.min(one, other)),
        name === 'any' ? 0 : 2,
      )
      open.at(-1)!.values.push(name === 'not' ? Presence.On - value : value)
    } else if (/^\w/.test(token)) {
      open
        .at(-1)!
        .values.push(token === 'feature' ? Presence.On : PLATFORM.test(token) ? Presence.Depends : Presence.Off)
    }
  }
  return open[0]!.values[0] ?? Presence.Depends
}

/** Of rival definitions, each of which is real in some build, those that the ordinary build may use. */
export function likeliest<Rival extends { presence: number }>(rivals: readonly Rival[]): Rival[] {
  const best = rivals.reduce((most, { presence }) => Math.max(most, presence), 0)
  return rivals.filter(({ presence }) => presence >= Math.min(best, Presence.On))
}

import { figure, verdict } from '../Table.ts'

export type Row = readonly string[]
export type Pair<Value> = readonly [ours: Value, peers: Value]

export const comparisonColumns: Row = ['Corpus', 'Measure', 'Orient', 'CodeGraph', 'Target', 'Result']
export const costColumns: Row = ['Corpus', 'Measure', 'Orient', 'CodeGraph', 'Ratio', 'Target', 'Result']

/** Rounded down, so that a miss never reads as its target. */
export function percent(value: number): string {
  return `${figure(Math.floor(value * 10 + 1e-9) / 10, 1)}%`
}

/** The cells from `Orient` on, for a percentage that should be `least` or more. */
export function atLeast([ours, peers]: Pair<number>, least?: number): Row {
  const judged = least === undefined ? [] : [`at least ${least}%`, verdict(ours >= least)]
  return [percent(ours), percent(peers), ...judged]
}

/** The cells from `Orient` on, for a cost that should be at most the peer's divided by `divisor`. */
export function fractionOfPeer([ours, peers]: Pair<number>, decimals: number, divisor?: number): Row {
  const ratio = ours < peers ? `1/${figure(Math.floor((10 * peers) / ours) / 10, 1)}` : figure(ours / peers, 2)
  const target = divisor === 1 ? 'at most 1' : `at most 1/${divisor}`
  const judged = divisor === undefined ? [] : [target, verdict(ours * divisor <= peers)]
  return [figure(ours, decimals), figure(peers, decimals), ratio, ...judged]
}

export function both<From, To>([ours, peers]: Pair<From>, pick: (value: From) => To): Pair<To> {
  return [pick(ours), pick(peers)]
}

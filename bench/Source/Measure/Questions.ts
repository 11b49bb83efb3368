import { hash } from 'node:crypto'
import { ofType, truthOf } from '../Accuracy/Truth.ts'
import type { Corpus } from '../Corpus/Corpus.ts'
import { indexed, serving, type Side } from '../Side/Side.ts'
import { median, percentile } from '../Statistics.ts'
import type { Server } from './Server.ts'

export interface Question {
  name: string
  /** The other files that call it, by the oracle. */
  callerFiles: string[]
}

export interface TimedAnswer {
  text: string
  milliseconds: number
}

export type Answers = Map<string, TimedAnswer>

const seed = 'orient'
const warmUps = 10
const measured = 100

/** The warm-ups and the measured ones, in an order that depends on nothing but the names. */
export function seededSample(names: Iterable<string>): string[] {
  const ranked = [...new Set(names)].map((name) => [hash('sha1', seed + name), name] as const)
  return ranked
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .slice(0, warmUps + measured)
    .map(([, name]) => name)
}

/** Names whose cross-file calls all lead to one file, so that asking by bare name has one right answer. */
export function questionsAbout(corpus: Corpus): Question[] {
  const byName = Map.groupBy(ofType(truthOf(corpus), 'call'), ({ toName }) => toName)
  const names = [...byName].flatMap(([name, calls]) =>
    name !== 'default' && /^[\w$]+$/.test(name) && new Set(calls.map(({ toFile }) => toFile)).size === 1 ? [name] : [],
  )
  return seededSample(names).map((name) => ({
    name,
    callerFiles: [...new Set(byName.get(name)!.map(({ fromFile }) => fromFile))],
  }))
}

export async function ask(side: Side, server: Server, query: string): Promise<TimedAnswer> {
  const started = performance.now()
  const text = await server.call(side.tool, { query })
  return { text, milliseconds: performance.now() - started }
}

/** Asks about each name once, so that no answer is remembered, and leaves out the warm-ups. */
export async function askEach(side: Side, server: Server, names: readonly string[]): Promise<Answers> {
  const answers = new Map<string, TimedAnswer>()
  for (const [index, name] of names.entries()) {
    const answer = await ask(side, server, name)
    if (index >= warmUps) answers.set(name, answer)
  }
  return answers
}

/** One session, in a new server on the run's shared index. */
export async function answersOf(side: Side, corpus: Corpus, names: readonly string[]): Promise<Answers> {
  return serving(side, await indexed(side, corpus), (server) => askEach(side, server, names))
}

/** The median, over several sessions, of one percentile of a session's times. */
export function typicalTime(sessions: readonly Answers[], share: number): number {
  return median(sessions.map((answers) => percentile(timesOf(answers), share)))
}

function timesOf(answers: Answers): number[] {
  return [...answers.values()].map(({ milliseconds }) => milliseconds)
}

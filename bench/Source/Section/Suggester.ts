import type { TruthRecord } from '../Accuracy/Records.ts'
import { ofType, truthOf } from '../Accuracy/Truth.ts'
import { checkout, type Corpus } from '../Corpus/Corpus.ts'
import { zod } from '../Corpus/TypeScript.ts'
import { progress } from '../Run.ts'
import type { Section } from '../Section.ts'
import { mean, percentile } from '../Statistics.ts'
import { figure, verdict, type Table } from '../Table.ts'
import { startSuggesterHost, type Reading } from './SuggesterHost.ts'

const callerLine = /^- (?<file>.+):(?<line>\d+) - (?:test )?calls (?:the )?(?<name>[^ ,]+)(?: export)?(?<indirect>,)?/

/** Whether the checker sees, on the very line named, a call of that name which leads to the file that was read. */
function confirmer(truth: readonly TruthRecord[]): (read: string, line: string) => boolean {
  const calls = Map.groupBy(ofType(truth, 'call'), (call) => `${call.fromFile}:${call.fromLine}`)
  const behindAlias = new Set(ofType(truth, 'alt').map((alt) => `${alt.fromFile} ${alt.toFile} ${alt.toName}`))
  return (read, text) => {
    const { file, line, name, indirect } = callerLine.exec(text)!.groups!
    const called = name!.split('.').at(-1)
    return (calls.get(`${file}:${line}`) ?? []).some(
      ({ toFile, toName }) =>
        toName === called &&
        (toFile === read || indirect !== undefined || behindAlias.has(`${file} ${read} ${called}`)),
    )
  }
}

async function readAll(
  corpus: Corpus,
  paths: readonly string[],
): Promise<Record<'first' | 'warm' | 'session', Reading[]>> {
  const host = await startSuggesterHost(checkout(corpus))
  async function pass(isOneAgent: boolean): Promise<Reading[]> {
    const shared = isOneAgent ? await host.newAgent() : undefined
    const readings: Reading[] = []
    for (const path of paths) readings.push(await host.read(shared ?? (await host.newAgent()), path))
    return readings
  }
  try {
    return { first: await pass(false), warm: await pass(false), session: await pass(true) }
  } finally {
    await host.dispose()
  }
}

async function measure(corpus: Corpus, verbose: boolean): Promise<Table> {
  const truth = truthOf(corpus)
  const paths = ofType(truth, 'file').map(({ file }) => file)
  const { first, warm, session } = await readAll(corpus, paths)

  const notices = warm.flatMap(({ path, notice }) => (notice ? [{ path, notice }] : []))
  const callers = notices.flatMap(({ path, notice }) =>
    notice.split('\n').flatMap((line) => (callerLine.test(line) ? [{ path, line }] : [])),
  )
  const confirms = confirmer(truth)
  const unconfirmed = callers.filter(({ path, line }) => !confirms(path, line))
  if (verbose) {
    for (const { path, notice } of notices) progress(`read ${path}\n${notice}`)
    for (const { path, line } of unconfirmed) progress(`unconfirmed after ${path}: ${line}`)
  }

  const confirmed = callers.length - unconfirmed.length
  const share = (100 * confirmed) / callers.length
  const tokens = mean(notices.map(({ notice }) => Math.ceil(notice.length / 4)))
  const added = (readings: Reading[], rank: number): number =>
    percentile(
      readings.map(({ addedMs }) => addedMs),
      rank,
    )
  const time = (readings: Reading[], rank: number): string => `${figure(added(readings, rank), 1)} ms`
  const late = (readings: Reading[]): number => readings.filter(({ isLate }) => isLate).length
  return {
    title: `Suggester on ${corpus.name}`,
    columns: ['Measure', 'Result', 'Target', ''],
    rows: [
      [
        'Named callers that the checker confirms',
        `${figure(share, 1)}% (${confirmed} of ${callers.length})`,
        'at least 99%',
        verdict(share >= 99),
      ],
      ['Mean notice', `${figure(tokens)} tokens`, 'at most 150', verdict(tokens <= 150)],
      ['Added time, warm, p95', time(warm, 0.95), 'at most 5 ms', verdict(added(warm, 0.95) <= 5)],
      ['Added time, first read of each file, p95', time(first, 0.95), '', ''],
      ['Added time, one agent reading every file, p95', time(session, 0.95), '', ''],
      [
        'Longest hold',
        time([...first, ...warm, ...session], 1),
        'at most 100 ms',
        verdict(added([...first, ...warm, ...session], 1) <= 100),
      ],
    ],
    notes: [
      `${notices.length} of ${paths.length} files earned a notice. The graph was too late for ${late(first)} first reads and ${late(warm)} warm ones.`,
    ],
  }
}

export const suggester: Section = {
  name: 'suggester',
  summary: 'Truth, size and delay of the notice after a read of each source file',
  corpora: [zod],
  async run({ corpora, verbose }) {
    const tables: Table[] = []
    for (const corpus of corpora) tables.push(await measure(corpus, verbose))
    return tables
  },
}

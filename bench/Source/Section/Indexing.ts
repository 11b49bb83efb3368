import type { Corpus } from '../Corpus/Corpus.ts'
import { mainCorpora } from '../Corpus/TypeScript.ts'
import { megabytesIn, type Cost } from '../Measure/Cost.ts'
import type { Section } from '../Section.ts'
import { codeGraph } from '../Side/CodeGraph.ts'
import { orient } from '../Side/Orient.ts'
import { indexCold, indexed, newWorkspace, serving, type Workspace } from '../Side/Side.ts'
import { median } from '../Statistics.ts'
import { figure, verdict } from '../Table.ts'
import { both, costColumns, fractionOfPeer, type Pair, type Row } from './Comparison.ts'

const cpuDivisors: Readonly<Record<string, number>> = { effect: 6, zod: 4 }
const memoryDivisors: Readonly<Record<string, number>> = { effect: 2 }
const diskDivisor = 3
const longestStallMilliseconds = 50

async function costRows(corpus: Corpus, runs: number): Promise<Row[]> {
  const first = [await indexed(orient, corpus), await indexed(codeGraph, corpus)] as const
  const costs = both(first, ({ cost }) => [cost])
  // In turn, so that a change in the machine's load falls on both.
  for (let run = 1; run < runs; run++) {
    costs[0].push((await indexCold(orient, corpus)).cost)
    costs[1].push((await indexCold(codeGraph, corpus)).cost)
  }
  const medians = (field: keyof Cost): Pair<number> => both(costs, (list) => median(list.map((cost) => cost[field])))
  const disk = [megabytesIn(orient.indexFolder(first[0])), megabytesIn(codeGraph.indexFolder(first[1]))] as const
  return [
    ['Cold index, CPU s', ...fractionOfPeer(medians('cpuSeconds'), 2, cpuDivisors[corpus.name])],
    ['Cold index, wall s', ...fractionOfPeer(medians('wallSeconds'), 2)],
    ['Peak memory, MB', ...fractionOfPeer(medians('peakMegabytes'), 0, memoryDivisors[corpus.name])],
    ['Peak private memory, MB', ...fractionOfPeer(medians('peakPrivateMegabytes'), 0)],
    ['Index on disk, MB', ...fractionOfPeer(disk, 1, diskDivisor)],
  ]
}

function longestStall(workspace: Workspace): Promise<number> {
  return serving(orient, workspace, async (server) => {
    await server.call('workspace_index')
    await server.call(orient.tool)
    return Number(await server.call('longest_stall'))
  })
}

/** The first host finds no cache and the second finds the first one's. The peer has no host to hold up. */
async function stallRows(corpus: Corpus): Promise<Row[]> {
  const workspace = newWorkspace(corpus)
  const rows: Row[] = []
  for (const activity of ['indexing', 'loading']) {
    const stall = await longestStall(workspace)
    const judged = [`at most ${longestStallMilliseconds}`, verdict(stall <= longestStallMilliseconds)]
    rows.push([`Longest host stall, ${activity}, ms`, figure(stall, 1), '', '', ...judged])
  }
  return rows
}

export const indexing: Section = {
  name: 'indexing',
  summary: "CPU, memory and disk of a cold index, and the host's event loop",
  corpora: mainCorpora,
  async run({ corpora, runs }) {
    const rows: Row[] = []
    for (const corpus of corpora) {
      rows.push(
        ...[...(await costRows(corpus, runs)), ...(await stallRows(corpus))].map((row) => [corpus.name, ...row]),
      )
    }
    const notes = [runs > 1 ? `CPU, wall time and memory are medians of ${runs} runs.` : 'Each figure is from one run.']
    return [{ title: 'Cost of indexing', columns: costColumns, rows, notes }]
  },
}

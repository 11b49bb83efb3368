import { cpSync, globSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { cached } from '../Cache.ts'
import type { Corpus } from '../Corpus/Corpus.ts'
import { gin, goSource } from '../Corpus/Languages.ts'
import { effect } from '../Corpus/TypeScript.ts'
import type { Cost } from '../Measure/Cost.ts'
import { answersOf, seededSample, typicalTime, type Answers } from '../Measure/Questions.ts'
import type { Section } from '../Section.ts'
import { orient } from '../Side/Orient.ts'
import { indexCold, indexed } from '../Side/Side.ts'
import { figure, verdict, type Table } from '../Table.ts'
import { both, type Pair, type Row } from './Comparison.ts'

const copies = 10
const goMegabytes = 1500

const tenEffects: Corpus = {
  name: 'effect-x10',
  install: () =>
    cached('effect-x10', [basename(effect.install()), copies], (folder) => {
      for (let copy = 0; copy < copies; copy++)
        cpSync(effect.install(), join(folder, `copy${copy}`), { recursive: true })
    }),
}

function growth(measure: string, [small, large]: Pair<number>, most?: number): Row {
  const judged = most === undefined ? [] : [`at most ${most} times`, verdict(large <= small * most)]
  return [measure, figure(small, 1), figure(large, 1), figure(large / small, 1), ...judged]
}

async function tenTimes(): Promise<Table> {
  const costs: Pair<Cost> = [(await indexCold(orient, effect)).cost, (await indexCold(orient, tenEffects)).cost]
  return {
    title: 'Ten times the code',
    columns: ['Measure', 'effect', 'Ten copies', 'Ratio', 'Target', 'Result'],
    rows: [
      growth(
        'Cold index, CPU s',
        both(costs, (cost) => cost.cpuSeconds),
        12,
      ),
      growth(
        'Cold index, wall s',
        both(costs, (cost) => cost.wallSeconds),
        12,
      ),
      growth(
        'Peak memory, MB',
        both(costs, (cost) => cost.peakMegabytes),
        10,
      ),
    ],
  }
}

interface GoFigures {
  corpus: Corpus
  cost: Cost
  names: string[]
  sessions: Answers[]
}

/** The large corpus has no oracle, so both are asked about names of exported functions and methods. */
async function indexGo(corpus: Corpus): Promise<GoFigures> {
  const workspace = await indexed(orient, corpus)
  const names = globSync('**/*.go', { cwd: workspace.root, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => !/_test\.go$|\/(testdata|vendor)\//.test(path))
    .flatMap((path) =>
      [...readFileSync(path, 'utf8').matchAll(/^func (?:\(.*?\) )?([A-Z]\w*)/gm)].map(([, name]) => name!),
    )
  return { corpus, cost: workspace.cost, names: seededSample(names), sessions: [] }
}

async function largeGo(runs: number): Promise<Table> {
  const figures = [await indexGo(gin), await indexGo(goSource)] as const
  for (let run = 0; run < runs; run++) {
    for (const { corpus, names, sessions } of figures) sessions.push(await answersOf(orient, corpus, names))
  }
  const memory = both(figures, ({ cost }) => cost.peakMegabytes)
  return {
    title: "Go's own source",
    columns: ['Measure', 'gin', 'Go 1.19', 'Ratio', 'Target', 'Result'],
    rows: [
      growth(
        'Cold index, CPU s',
        both(figures, ({ cost }) => cost.cpuSeconds),
      ),
      [...growth('Peak memory, MB', memory), `at most ${figure(goMegabytes)}`, verdict(memory[1] <= goMegabytes)],
      growth(
        'Warm packet, median, ms',
        both(figures, ({ sessions }) => typicalTime(sessions, 0.5)),
        3,
      ),
      growth(
        'Warm packet, p95, ms',
        both(figures, ({ sessions }) => typicalTime(sessions, 0.95)),
        3,
      ),
    ],
  }
}

export const scale: Section = {
  name: 'scale',
  summary: "ten copies of effect, and Go's own source",
  corpora: [effect, goSource],
  async run({ corpora, runs }) {
    const tables: Table[] = []
    for (const corpus of corpora) tables.push(await (corpus === effect ? tenTimes() : largeGo(runs)))
    return tables
  },
}

import { explain } from '../Accuracy/Explain.ts'
import { percentOf, score, type Score } from '../Accuracy/Score.ts'
import { truthOf } from '../Accuracy/Truth.ts'
import type { Corpus } from '../Corpus/Corpus.ts'
import { languageCorpora } from '../Corpus/Languages.ts'
import { furtherCorpora, mainCorpora } from '../Corpus/TypeScript.ts'
import { progress } from '../Run.ts'
import type { Section, SectionOptions } from '../Section.ts'
import { codeGraph } from '../Side/CodeGraph.ts'
import { orient } from '../Side/Orient.ts'
import { indexed } from '../Side/Side.ts'
import { figure, verdict, type Table } from '../Table.ts'
import {
  atLeast,
  both,
  comparisonColumns,
  costColumns,
  fractionOfPeer,
  percent,
  type Pair,
  type Row,
} from './Comparison.ts'

interface Targets {
  precision?: number
  recall?: number
  importRecall?: number
  recallAbovePeer?: boolean
}

const typeScript = { precision: 99, importRecall: 99.5 }

export const accuracyTargets: Readonly<Record<string, Targets>> = {
  ...Object.fromEntries(furtherCorpora.map(({ name }) => [name, typeScript])),
  rxjs: { ...typeScript, recall: 88 },
  zod: { ...typeScript, recall: 96 },
  effect: { ...typeScript, recall: 96 },
  gin: { precision: 98, recall: 85, recallAbovePeer: true },
  django: { precision: 98, recall: 70, recallAbovePeer: true },
  'java.base': { precision: 98, recall: 85, recallAbovePeer: true },
  tokio: { precision: 98 },
}

async function scoresOf(corpus: Corpus): Promise<Pair<Score>> {
  const truth = truthOf(corpus)
  return [
    score(truth, orient.predictions(await indexed(orient, corpus))),
    score(truth, codeGraph.predictions(await indexed(codeGraph, corpus))),
  ]
}

function rowsOf(scores: Pair<Score>, targets: Targets): Row[] {
  const recall = both(scores, (each) => percentOf(each.recall))
  const rows: Row[] = [
    [
      'Call precision',
      ...atLeast(
        both(scores, (each) => percentOf(each.strictPrecision)),
        targets.precision,
      ),
    ],
    ['Call precision, lenient', ...atLeast(both(scores, (each) => percentOf(each.lenientPrecision)))],
    [`Call recall, of ${figure(scores[0].recall.whole)}`, ...atLeast(recall, targets.recall)],
  ]
  if (targets.recallAbovePeer)
    rows.push(['Call recall', ...both(recall, percent), 'above the peer', verdict(recall[0] > recall[1])])
  if (targets.importRecall) {
    const imports = both(scores, (each) => percentOf(each.importRecall))
    rows.push([`Import recall, of ${figure(scores[0].importRecall.whole)}`, ...atLeast(imports, targets.importRecall)])
  }
  return rows
}

async function accuracyTable(title: string, { corpora, verbose }: SectionOptions): Promise<Table> {
  const rows: Row[] = []
  for (const corpus of corpora) {
    const scores = await scoresOf(corpus)
    if (verbose) progress(`${corpus.name}: ${explain(scores[0])}`)
    rows.push(...rowsOf(scores, accuracyTargets[corpus.name] ?? {}).map((row) => [corpus.name, ...row]))
  }
  return { title, columns: comparisonColumns, rows }
}

export const accuracy: Section = {
  name: 'accuracy',
  summary: 'calls and imports against the TypeScript checker',
  corpora: mainCorpora,
  run: async (options) => [await accuracyTable('Accuracy on TypeScript', options)],
}

export const styles: Section = {
  name: 'styles',
  summary: 'the same, on other styles of TypeScript and JavaScript',
  corpora: furtherCorpora,
  run: async (options) => [await accuracyTable('Accuracy on other styles of code', options)],
}

export const languages: Section = {
  name: 'languages',
  summary: 'calls and indexing CPU in Go, Python, Java and Rust',
  corpora: languageCorpora,
  async run(options) {
    const table = await accuracyTable('Accuracy in other languages', options)
    const rows: Row[] = []
    for (const corpus of options.corpora) {
      const costs = [(await indexed(orient, corpus)).cost, (await indexed(codeGraph, corpus)).cost] as const
      rows.push(
        [
          corpus.name,
          'Cold index, CPU s',
          ...fractionOfPeer(
            both(costs, (cost) => cost.cpuSeconds),
            1,
            1,
          ),
        ],
        [
          corpus.name,
          'Peak memory, MB',
          ...fractionOfPeer(
            both(costs, (cost) => cost.peakMegabytes),
            0,
          ),
        ],
      )
    }
    return [table, { title: 'Cost of indexing other languages', columns: costColumns, rows }]
  },
}

import { readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { cached } from '../Cache.ts'
import { checkout, type Corpus } from '../Corpus/Corpus.ts'
import { oracleFolder } from '../Paths.ts'
import { parseJsonLines, progress } from '../Run.ts'
import type { TruthRecord } from './Records.ts'

/** The oracle's JSON Lines for a corpus, made once. */
export function truthFile(corpus: Corpus): string {
  const { oracle } = corpus
  if (!oracle) throw new Error(`${corpus.name} has no oracle`)
  const sources = oracle.sources.map((source) => readFileSync(join(oracleFolder, source), 'utf8'))
  const folder = cached(`${corpus.name}-truth`, [basename(corpus.install()), sources, oracle.settings], (into) => {
    progress(`asking ${oracle.name} about ${corpus.name}`)
    const truth = oracle.run(checkout(corpus))
    if (!ofType(parseJsonLines(truth), 'call').length) throw new Error(`${oracle.name} found no call in ${corpus.name}`)
    writeFileSync(join(into, 'truth.jsonl'), truth)
  })
  return join(folder, 'truth.jsonl')
}

export function truthOf(corpus: Corpus): TruthRecord[] {
  return parseJsonLines(readFileSync(truthFile(corpus), 'utf8'))
}

export function ofType<Type extends TruthRecord['type']>(
  truth: readonly TruthRecord[],
  type: Type,
): Extract<TruthRecord, { type: Type }>[] {
  return truth.filter((record): record is Extract<TruthRecord, { type: Type }> => record.type === type)
}

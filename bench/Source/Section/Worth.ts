import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { estimateTokens } from '../../../plugin-kit/Source/Tokens.ts'
import type { Corpus } from '../Corpus/Corpus.ts'
import type { Question, TimedAnswer } from '../Measure/Questions.ts'
import { mean, sum } from '../Statistics.ts'
import { figure, verdict } from '../Table.ts'
import { percent, type Pair, type Row } from './Comparison.ts'

export const worthColumns: Row = [
  'Corpus',
  'Answer',
  'Caller files named',
  'Tokens',
  'Share per 1,000 tokens',
  'Files per 1,000 tokens',
  'Target',
  'Result',
]

/** The lines that hold a name as a whole word, under one heading for each file: grep's shortest form with lines. */
function grepIn(corpus: Corpus): (name: string) => string[][] {
  const root = corpus.install()
  const files = globSync('**/*.{ts,tsx}', { cwd: root }).map(
    (file) => [file, readFileSync(join(root, file), 'utf8')] as const,
  )
  return (name) => {
    const word = new RegExp(`(?<![\\w$])${name.replaceAll('$', '\\$')}(?![\\w$])`)
    return files
      .filter(([, text]) => word.test(text))
      .map(([file, text]) => [
        file,
        ...text.split('\n').flatMap((line, at) => (word.test(line) ? [`${at + 1}:${line}`] : [])),
      ])
  }
}

function worthOf(questions: readonly Question[], answer: (name: string) => string): { perToken: number; cells: Row } {
  const results = questions.map(({ name, callerFiles }) => {
    const text = answer(name)
    const named = callerFiles.filter((file) => text.includes(file)).length
    return { named, share: (100 * named) / callerFiles.length, tokens: estimateTokens(text) }
  })
  const share = mean(results.map((result) => result.share))
  const tokens = results.map((result) => result.tokens)
  const perToken = share / mean(tokens)
  const files = sum(results.map((result) => result.named)) / sum(tokens)
  return { perToken, cells: [percent(share), figure(mean(tokens)), figure(10 * perToken, 2), figure(1000 * files, 1)] }
}

export function worthRows(corpus: Corpus, all: readonly Question[], answers: Pair<Map<string, TimedAnswer>>): Row[] {
  const questions = all.filter(({ name }) => answers[0].has(name))
  const grep = grepIn(corpus)
  const ours = worthOf(questions, (name) => answers[0].get(name)!.text)
  const rivals = {
    'CodeGraph explore': worthOf(questions, (name) => answers[1].get(name)!.text),
    'grep, lines': worthOf(questions, (name) => grep(name).flat().join('\n')),
  }
  const namesOnly = worthOf(questions, (name) =>
    grep(name)
      .map(([file]) => file)
      .join('\n'),
  )
  return [
    ['Orient packet', ...ours.cells],
    ...Object.entries(rivals).map(([name, { cells, perToken }]) => [
      name,
      ...cells,
      'Orient leads',
      verdict(ours.perToken > perToken),
    ]),
    ['grep, file names only', ...namesOnly.cells],
  ].map((row) => [corpus.name, ...row])
}

import { join } from 'node:path'
import type { Corpus } from '../Corpus/Corpus.ts'
import { mainCorpora } from '../Corpus/TypeScript.ts'
import { centralFile, editUntilSynced, editUntilVisible, patienceMilliseconds } from '../Measure/Edits.ts'
import { answersOf, ask, askEach, questionsAbout, typicalTime, type Answers } from '../Measure/Questions.ts'
import { progress } from '../Run.ts'
import type { Section } from '../Section.ts'
import { codeGraph } from '../Side/CodeGraph.ts'
import { orient } from '../Side/Orient.ts'
import { indexed, serving, type Side } from '../Side/Side.ts'
import { figure } from '../Table.ts'
import { both, costColumns, fractionOfPeer, type Pair, type Row } from './Comparison.ts'
import { worthColumns, worthRows } from './Worth.ts'

interface Session {
  answers: Answers
  firstPhrase: number
  nextPhrase: number
  edit: number
}

const divisor = 10

/** It edits the workspace, so it comes last. */
async function sessionOf(side: Side, corpus: Corpus, names: readonly string[], central: string): Promise<Session> {
  const workspace = await indexed(side, corpus)
  progress(`${side.name} answers about ${corpus.name}`)
  return serving(side, workspace, async (server) => ({
    answers: await askEach(side, server, names),
    firstPhrase: (await ask(side, server, 'where are errors reported')).milliseconds,
    nextPhrase: (await ask(side, server, 'how is a default value chosen')).milliseconds,
    edit: await editUntilVisible(side, server, join(workspace.root, central)),
  }))
}

export const packets: Section = {
  name: 'packets',
  summary: 'time to answer, time until an edit shows, and what an answer is worth',
  corpora: mainCorpora,
  async run({ corpora, runs }) {
    const speed: Row[] = []
    const worth: Row[] = []
    const notes: string[] = []
    for (const corpus of corpora) {
      const questions = questionsAbout(corpus)
      const names = questions.map(({ name }) => name)
      const central = centralFile(corpus)
      const sessions: Pair<Answers[]> = [[], []]
      for (let run = 1; run < runs; run++) {
        sessions[0].push(await answersOf(orient, corpus, names))
        sessions[1].push(await answersOf(codeGraph, corpus, names))
      }
      const ours = await sessionOf(orient, corpus, names, central)
      const peers = await sessionOf(codeGraph, corpus, names, central)
      const synced = await editUntilSynced(await indexed(codeGraph, corpus), central)

      const answers = [ours.answers, peers.answers] as const
      sessions[0].push(ours.answers)
      sessions[1].push(peers.answers)
      const rows = [
        [
          'Warm answer, median, ms',
          ...fractionOfPeer(
            both(sessions, (each) => typicalTime(each, 0.5)),
            1,
          ),
        ],
        [
          'Warm answer, p95, ms',
          ...fractionOfPeer(
            both(sessions, (each) => typicalTime(each, 0.95)),
            1,
            divisor,
          ),
        ],
        ['First phrase query, ms', ...fractionOfPeer([ours.firstPhrase, peers.firstPhrase], 0)],
        ['Next phrase query, ms', ...fractionOfPeer([ours.nextPhrase, peers.nextPhrase], 0)],
        ['Edit until visible, ms', ...fractionOfPeer([ours.edit, Math.min(peers.edit, synced)], 0, divisor)],
      ]
      speed.push(...rows.map((row) => [corpus.name, ...row]))
      worth.push(...worthRows(corpus, questions, answers))
      const watched =
        peers.edit === Infinity
          ? `no answer showed it within ${patienceMilliseconds / 1000} s`
          : `${figure(peers.edit)} ms`
      notes.push(
        `- ${corpus.name}: the edit is to \`${central}\`. CodeGraph by \`sync\`: ${figure(synced)} ms; by its watcher: ${watched}.`,
      )
    }
    return [
      { title: 'Answers and edits', columns: costColumns, rows: speed, notes: [notes.join('\n')] },
      { title: 'Worth of a packet', columns: worthColumns, rows: worth },
    ]
  },
}

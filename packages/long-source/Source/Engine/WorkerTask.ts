import { join } from 'node:path'
import { textOf } from '../Partition/Pieces.ts'
import {
  asData,
  forbidden,
  invocation,
  returnTemplate,
  section,
  threadStart,
  withLineNumbers,
} from '../Prompt/Packet.ts'
import { asFile, counted, span, summaryLines } from '../Render/Commit.ts'
import { orientationLines } from '../Render/Gestalt.ts'
import { checkSummary, MOST_CITED_LINES, Summary } from '../Result/Summary.ts'
import type { Issues, Orientation, Piece } from '../Store/Format.ts'
import { slotOf, type Run } from '../Store/Run.ts'
import type { Task } from './Task.ts'

const CITED = { claim: '', startLine: 0, endLine: 0, quote: '' }
const TEMPLATE = { title: '', summary: '', findings: [CITED], challenges: [], openQuestions: [] }

export function summaryIssues(summary: Summary): Issues {
  return [
    ...summary.challenges.map((cited) => ({
      kind: 'challenge' as const,
      text: `${cited.claim} (lines ${span(cited)})`,
    })),
    ...summary.openQuestions.map((text) => ({ kind: 'question' as const, text })),
  ]
}

/** The seven inputs of a worker, one section each. */
export function workerPrompt(run: Run, piece: Piece, gestalt: string): string {
  const part = piece.characters ? ', one part of a very long line' : ''
  return [
    threadStart(run),
    invocation(
      'worker',
      piece.id,
      'Summarise your range for the objective, with the gestalt as orientation.',
      `Each finding cites at most ${MOST_CITED_LINES} lines of your range and quotes them; code checks every quote.`,
      'Where your range contradicts the gestalt, say so under challenges, cited like a finding.',
    ),
    section(
      'Source range',
      `${piece.id}, lines ${span(piece)}${part}. Each line starts with its number and a bar.`,
      asData('source', withLineNumbers(textOf(run.lines, piece), piece.startLine)),
    ),
    section('Accepted gestalt or recorded exception', asData('gestalt', gestalt)),
    section(
      'Output path',
      `The plugin stores your result in ${join(run.ranges.path, run.ranges.nextName(slotOf(piece)))}`,
    ),
    forbidden(
      'Citing lines outside your range, or changing the words of a quote.',
      'Judging the whole source, or departing from the gestalt without a challenge.',
    ),
    returnTemplate(TEMPLATE),
  ].join('\n\n')
}

/** With the blank lines that end a range: the worker is not shown them, but is told that they are its own. */
function citableText(run: Run, piece: Piece): string {
  return piece.characters ? textOf(run.lines, piece) : run.lines.slice(piece.startLine - 1, piece.endLine).join('\n')
}

/** Takes the accepted orientation, so there is no way to make a worker before it exists. */
export function workerTask(run: Run, piece: Piece, orientation: Orientation): Task<Summary> {
  return {
    id: piece.id,
    role: 'worker',
    shelf: run.ranges,
    slot: slotOf(piece),
    range: piece,
    schema: Summary,
    prompt: () => {
      const reviews = orientation.reviews.filter((review) => review.ranges.includes(piece.id))
      return workerPrompt(run, piece, orientationLines(orientation, reviews).join('\n'))
    },
    check: (summary) => checkSummary(summary, citableText(run, piece), piece.startLine),
    markdown: (summary) => asFile(summaryLines(piece, summary, true)),
    issues: summaryIssues,
    tally: ({ findings, challenges }) =>
      `${counted(findings.length, 'finding')}, ${counted(challenges.length, 'challenge')}`,
  }
}

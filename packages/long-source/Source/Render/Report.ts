import type { Report, Statement } from '../Store/Format.ts'
import type { Run } from '../Store/Run.ts'
import { blockQuote, counted, span } from './Commit.ts'
import { exceptionLine, reviewTitle, WHOLE_SOURCE } from './Gestalt.ts'
import { someOf } from './Status.ts'

function coverageLines(run: Run, report: Report): string[] {
  const { ranges } = run.manifest
  const statements = [report.overview, ...report.sections.flatMap((section) => section.claims)]
  const cited = new Set(statements.flatMap((statement) => statement.citations.map((citation) => citation.range)))
  const missing = ranges.filter((piece) => !run.result(piece)?.output).map((piece) => piece.id)
  const challenging = ranges.filter((piece) => run.result(piece)?.output?.challenges.length).map((piece) => piece.id)
  const exception = run.orientation()?.exception
  return [
    `- Built from ${ranges.length - missing.length} of ${counted(ranges.length, 'range')}; cites ${cited.size}.`,
    ...(missing.length > 0 ? [`- Unresolved, so not covered: ${someOf(missing)}. See the issues.`] : []),
    ...(challenging.length > 0 ? [`- The gestalt is challenged in ${someOf(challenging)}. See the issues.`] : []),
    ...(exception ? [`- ${exceptionLine(exception)}`] : []),
  ]
}

/** With `quotes`, for the file; without, for the main agent. */
export function reportLines(run: Run, report: Report, quotes: boolean): string[] {
  const item = ({ text, citations }: Statement): string[] => [
    `- ${text} [${[...new Set(citations.map((citation) => `${citation.range}:${span(citation)}`))].join(', ')}]`,
    ...(quotes ? citations.map((citation) => `${blockQuote(citation.quote)} (lines ${span(citation)})`) : []),
  ]
  const body = (run.orientation()?.reviews ?? []).flatMap((review) => {
    const whole = review.id === WHOLE_SOURCE
    const sections = report.sections.filter((section) => section.review === review.id)
    return [
      ...(whole ? [] : ['', `## ${reviewTitle(review)}`]),
      ...(sections.length === 0 ? ['', '(no claims)'] : []),
      ...sections.flatMap(({ title, claims }) => ['', `${whole ? '##' : '###'} ${title}`, '', ...claims.flatMap(item)]),
    ]
  })
  return [
    `# Report: ${run.id}`,
    '',
    ...(quotes ? [`Source: ${run.manifest.path} (snapshot ${report.snapshot})`, ''] : []),
    ...(quotes ? [`Objective: ${run.manifest.objective}`, ''] : []),
    ...item(report.overview),
    ...body,
    '',
    '## Coverage',
    '',
    ...coverageLines(run, report),
  ]
}

import { z } from 'zod'
import { sentence } from './Schema.ts'

export const MOST_CITED_LINES = 40
/** A few letters occur almost anywhere and prove nothing. Counted in UTF-8, so four Chinese characters are enough. */
const LEAST_QUOTE_BYTES = 12

const Cited = z.object({
  claim: sentence(400, 'One statement in your own words'),
  startLine: z.int().describe('First line cited'),
  endLine: z.int().describe('Last line cited'),
  quote: z
    .string()
    .min(1)
    .max(400)
    .describe('Words copied exactly from those lines, without line numbers or ellipses (12 to 400 characters)'),
})
export type Cited = z.infer<typeof Cited>

/** What a worker returns for its range. */
export const Summary = z.object({
  title: sentence(80, 'What the range is about, in your own words'),
  summary: sentence(1000, 'What the range says that bears on the objective'),
  findings: z.array(Cited).min(1).max(20).describe('Cited findings'),
  challenges: z.array(Cited).max(5).describe('Local evidence that contradicts the gestalt'),
  openQuestions: z.array(sentence(300, 'One question')).max(5).describe('What this range leaves unresolved'),
})
export type Summary = z.infer<typeof Summary>

/** Line wrapping and Unicode composition are not the worker's to get right; every other character is. */
function comparable(text: string): string {
  return text
    .normalize('NFC')
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/(?<=[\u3000-\u9fff\uff00-\uffef]) | (?=[\u3000-\u9fff\uff00-\uffef])/g, '')
    .trim()
}

/** Problems reach the main agent, so they never repeat the quote. */
function checkCitation(cited: Cited, lines: readonly string[], firstLine: number): string | undefined {
  const { startLine, endLine } = cited
  const lastLine = firstLine + lines.length - 1
  const span = `lines ${startLine}-${endLine}`
  if (startLine > endLine) return `${span} end before they start`
  if (startLine < firstLine || endLine > lastLine) return `${span} are outside the range (${firstLine}-${lastLine})`
  if (endLine - startLine >= MOST_CITED_LINES) return `${span} are more than ${MOST_CITED_LINES} lines`
  const text = comparable(lines.slice(startLine - firstLine, endLine - firstLine + 1).join('\n'))
  const quote = comparable(cited.quote)
  if (!quote || !text.includes(quote)) return `the quote is not in ${span}`
  if (Buffer.byteLength(quote) < LEAST_QUOTE_BYTES && quote !== text) return `the quote is too short to prove ${span}`
  return undefined
}

/** Checks every citation against the text that the worker was given, which starts at `firstLine`. */
export function checkSummary(summary: Summary, text: string, firstLine: number): string[] {
  const lines = text.split('\n')
  const check = (kind: string, list: Cited[]): string[] =>
    list.flatMap((cited, index) => {
      const problem = checkCitation(cited, lines, firstLine)
      return problem ? [`${kind} ${index + 1}: ${problem}`] : []
    })
  return [...check('finding', summary.findings), ...check('challenge', summary.challenges)]
}

/** `R02#1` is the first finding of R02, and `R02#C1` its first challenge. */
export function citable(rangeId: string, summary: Summary): [id: string, cited: Cited][] {
  return [
    ...summary.findings.map((cited, index): [string, Cited] => [`${rangeId}#${index + 1}`, cited]),
    ...summary.challenges.map((cited, index): [string, Cited] => [`${rangeId}#C${index + 1}`, cited]),
  ]
}

// The stored files. They are user data: a change here needs a new FORMAT and must still read the earlier ones.
import { z } from 'zod'
import { Gestalt } from '../Result/Gestalt.ts'

export const FORMAT = 1

const count = z.int().nonnegative()
const hex = z.string().regex(/^[0-9a-f]+$/)
const lines = { startLine: z.int().positive(), endLine: z.int().positive() }

/** What one worker gets: a range, or part of a range that is one over-long line. */
export const Piece = z.object({
  id: z.string().regex(/^R\d+(?:\.[SBP]\d+)*$/),
  ...lines,
  characters: z.tuple([count, count]).optional(),
  tokens: count,
  hash: hex,
})
export type Piece = z.infer<typeof Piece>

/** run.json */
export const Manifest = z.object({
  format: z.literal(FORMAT),
  id: z.string(),
  path: z.string(),
  objective: z.string(),
  registeredAt: z.iso.datetime(),
  source: z.object({ sha256: hex, bytes: count, lines: count, tokens: count }),
  snapshot: hex,
  rangeTokens: count,
  ranges: z.array(Piece).min(1),
})
export type Manifest = z.infer<typeof Manifest>

/** budget.json */
export const Spending = z.object({
  tokens: count,
  calls: count,
  grant: z.object({ ceiling: count, by: z.enum(['policy', 'user']), snapshot: hex }).optional(),
})
export type Spending = z.infer<typeof Spending>

/** repair.json: each named range with the revision that it had when the repair was asked for. */
export const Repair = z.object({ snapshot: hex, ranges: z.record(z.string(), count) })
export type Repair = z.infer<typeof Repair>

const Exception = z.object({ kind: z.enum(['too-large', 'not-coherent']), reason: z.string() })
export type Exception = z.infer<typeof Exception>

/** exception.json */
export const RecordedException = Exception.extend({ snapshot: hex })

const Review = z.object({ id: z.string(), ...lines, ranges: z.array(z.string()), gestalt: Gestalt })
export type Review = z.infer<typeof Review>

/** gestalt.json: one whole-source review, or the exception and a review of each macro range. */
export const Orientation = z.object({ snapshot: hex, exception: Exception.optional(), reviews: z.array(Review).min(1) })
export type Orientation = z.infer<typeof Orientation>

const Attempt = z.object({
  childId: z.string(),
  model: z.string(),
  startedAt: z.iso.datetime(),
  milliseconds: count,
  tokens: count,
  stopReason: z.string(),
  problems: z.array(z.string()),
  /** The start of a rejected answer. */
  returned: z.string().optional(),
})
export type Attempt = z.infer<typeof Attempt>

/** record.json */
export const ExecutionRecord = z.object({
  id: z.string(),
  role: z.enum(['reviewer', 'worker', 'reporter']),
  snapshot: hex,
  attempts: z.array(Attempt),
  /** The folder that this result came from when an edit elsewhere moved its text. */
  movedFrom: z.string().optional(),
})
export type ExecutionRecord = z.infer<typeof ExecutionRecord>

/** return.json */
export const ReturnPacket = z.object({
  id: z.string(),
  status: z.enum(['done', 'unresolved']),
  snapshot: hex,
  range: Piece.optional(),
  issues: count,
})
export type ReturnPacket = z.infer<typeof ReturnPacket>

/** issues.json */
export const Issues = z.array(z.object({ kind: z.enum(['rejected', 'challenge', 'question']), text: z.string() }))
export type Issues = z.infer<typeof Issues>

const Statement = z.object({
  text: z.string(),
  citations: z.array(z.object({ range: z.string(), ...lines, quote: z.string() })),
})
export type Statement = z.infer<typeof Statement>

/** report.json. `basis` names the results that it was built from. */
export const Report = z.object({
  snapshot: hex,
  basis: hex,
  levels: count,
  overview: Statement,
  sections: z.array(z.object({ review: z.string(), layer: z.string(), title: z.string(), claims: z.array(Statement) })),
})
export type Report = z.infer<typeof Report>

/** excerpts/*.json */
export const ExcerptRecord = z.object({
  at: z.iso.datetime(),
  conversation: z.string(),
  snapshot: hex,
  ...lines,
  purpose: z.enum(['verify', 'repair']),
  tokens: count,
})
export type ExcerptRecord = z.infer<typeof ExcerptRecord>

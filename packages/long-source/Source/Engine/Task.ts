import type { z } from 'zod'
import type { Role } from '../Interface/Children.ts'
import type { Issues, Piece } from '../Store/Format.ts'
import type { Shelf } from '../Store/Shelf.ts'

/** One piece of work for a child, with the rules that its answer must pass. */
export interface Task<Output> {
  id: string
  role: Role
  shelf: Shelf
  slot: string
  range?: Piece
  schema: z.ZodType<Output>
  prompt(): string
  /** What is wrong with an answer of the right shape. */
  check(output: Output): string[]
  markdown(output: Output): string
  issues?(output: Output): Issues
  /** The end of the ledger line for an accepted answer. */
  tally(output: Output): string
}

export function accepted<Output>(task: Task<Output>): Output | undefined {
  return task.shelf.current(task.slot, task.schema)?.output
}

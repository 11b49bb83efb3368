import type { Log, Settings } from '../Interface/Settings.ts'
import { batch, divide } from '../Partition/Batch.ts'
import { asFile, counted } from '../Render/Commit.ts'
import { exceptionLine, orientationLines, WHOLE_SOURCE } from '../Render/Gestalt.ts'
import type { Gestalt } from '../Result/Gestalt.ts'
import { Orientation, RecordedException, type Exception, type Piece, type Review } from '../Store/Format.ts'
import type { Run } from '../Store/Run.ts'
import type { Dispatcher } from './Dispatcher.ts'
import { reviewerTask } from './ReviewerTask.ts'
import { accepted, type Task } from './Task.ts'

export interface GestaltPlan {
  exception?: Exception
  reviews: { pieces: Piece[]; task: Task<Gestalt> }[]
}

/** The reviews that the source needs, as far as is known: a whole-source review may yet find it not coherent. */
export function planGestalt(run: Run, settings: Settings): GestaltPlan {
  const { ranges } = run.manifest
  const weigh = (piece: Piece): number => piece.tokens
  const macro = (exception: Exception, groups: Piece[][]): GestaltPlan => ({
    exception,
    reviews: groups.map((pieces, index) => ({ pieces, task: reviewerTask(run, `M${index + 1}`, pieces) })),
  })
  const windows = batch(ranges, settings.windowTokens, weigh)
  if (windows.length > 1) {
    const reason = `the source does not fit the reviewer's window of ${settings.windowTokens} tokens.`
    return macro({ kind: 'too-large', reason }, windows)
  }
  const task = reviewerTask(run, WHOLE_SOURCE, ranges)
  const coherence = accepted(task)?.coherence
  if (coherence?.coherent !== false) return { reviews: [{ pieces: ranges, task }] }
  return macro({ kind: 'not-coherent', reason: coherence.reason }, divide(ranges, settings.macroPasses, weigh))
}

/** Gives the orientation once it is valid and recorded, and nothing before that. */
export async function runGestaltPass(
  run: Run,
  dispatcher: Dispatcher,
  settings: Settings,
  log: Log,
): Promise<Orientation | undefined> {
  const { snapshot } = run.manifest
  const review = (plan: GestaltPlan): Promise<void> =>
    dispatcher.perform(plan.reviews.map(({ task }) => task).filter((task) => !accepted(task)))

  let plan = planGestalt(run, settings)
  if (!plan.exception) {
    await review(plan)
    plan = planGestalt(run, settings)
  }
  const { exception } = plan
  if (exception) {
    const markdown = asFile(['# Gestalt exception', '', exceptionLine(exception)])
    await run.save('exception', RecordedException, { ...exception, snapshot }, markdown)
    log(`exception ${run.id} (${exception.kind}, ${counted(plan.reviews.length, 'macro range')})`)
    await review(plan)
  }

  const reviews: Review[] = []
  for (const { pieces, task } of plan.reviews) {
    const gestalt = accepted(task)
    if (!gestalt) return undefined
    const ranges = pieces.map((piece) => piece.id)
    reviews.push({ id: task.id, startLine: pieces[0]!.startLine, endLine: pieces.at(-1)!.endLine, ranges, gestalt })
  }
  const orientation = { snapshot, exception, reviews }
  await run.save('gestalt', Orientation, orientation, asFile(orientationLines(orientation)))
  return orientation
}

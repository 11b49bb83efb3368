import { estimateTokens } from '../../../../plugin-kit/Source/Tokens.ts'
import type { Settings } from '../Interface/Settings.ts'
import { batch } from '../Partition/Batch.ts'
import { asFile, summaryLines } from '../Render/Commit.ts'
import { layerId } from '../Render/Gestalt.ts'
import { reportLines } from '../Render/Report.ts'
import type { Account } from '../Result/Account.ts'
import { citable } from '../Result/Summary.ts'
import { Report, type Orientation, type Statement } from '../Store/Format.ts'
import type { Run } from '../Store/Run.ts'
import type { Dispatcher } from './Dispatcher.ts'
import { accountLines, FINAL_REPORT, reporterTask, reviewsOf, type Material } from './ReporterTask.ts'
import { accepted } from './Task.ts'

/** Past this, one answer of fixed size would keep too little of what it read. */
const MOST_MATERIAL_TOKENS = 60_000

export function materialLimit(settings: Settings): number {
  return Math.min(settings.windowTokens, MOST_MATERIAL_TOKENS)
}

function workerMaterials(run: Run, orientation: Orientation): Material[] {
  const reviewOf = new Map(orientation.reviews.flatMap((review) => review.ranges.map((id) => [id, review] as const)))
  return run.manifest.ranges.flatMap((piece) => {
    const summary = run.result(piece)?.output
    if (!summary) return []
    const findings = citable(piece.id, summary).map(([id]) => id)
    return [{ text: summaryLines(piece, summary, false).join('\n'), findings, reviews: [reviewOf.get(piece.id)!] }]
  })
}

/** Turns finding ids back into the lines and quotes that were checked; the reporter never writes those. */
function resolve(run: Run, orientation: Orientation, account: Account, levels: number): Report {
  const citations = new Map<string, Statement['citations'][number]>()
  for (const piece of run.manifest.ranges) {
    const summary = run.result(piece)?.output
    for (const [id, { startLine, endLine, quote }] of summary ? citable(piece.id, summary) : []) {
      citations.set(id, { range: piece.id, startLine, endLine, quote })
    }
  }
  const statement = ({ text, cites }: Account['overview']): Statement => ({
    text,
    citations: [...new Set(cites)].map((id) => citations.get(id)!),
  })
  const sections = orientation.reviews
    .flatMap((review) =>
      review.gestalt.layers.map(({ title }, index) => {
        const layer = layerId(review.id, index)
        const claims = account.claims.filter((claim) => claim.layer === layer).map(statement)
        return { review: review.id, layer, title, claims }
      }),
    )
    .filter((section) => section.claims.length > 0)
  const { snapshot } = run.manifest
  return { snapshot, basis: run.basis(), levels, overview: statement(account.overview), sections }
}

/** Condenses the summaries level by level until one reporter can read them all. */
export async function runReportPass(
  run: Run,
  dispatcher: Dispatcher,
  settings: Settings,
  orientation: Orientation,
): Promise<Report | undefined> {
  let materials = workerMaterials(run, orientation)
  for (let level = 1; ; level++) {
    // Two to a group at least, or a small window would never get to one.
    const groups = batch(materials, materialLimit(settings), (material) => estimateTokens(material.text), 2)
    const tasks = groups.map((group, index) =>
      reporterTask(
        run,
        groups.length === 1 ? FINAL_REPORT : `digest${level}.${index + 1}`,
        orientation,
        group,
        settings.windowTokens,
      ),
    )
    await dispatcher.perform(tasks.filter((task) => !accepted(task)))
    const accounts = tasks.flatMap((task) => accepted(task) ?? [])
    if (accounts.length < tasks.length) return undefined
    if (accounts.length === 1) {
      const report = resolve(run, orientation, accounts[0]!, level)
      await run.save('report', Report, report, asFile(reportLines(run, report, true)))
      return report
    }
    materials = accounts.map((account, index) => ({
      text: accountLines(tasks[index]!.id, account).join('\n'),
      findings: [account.overview, ...account.claims].flatMap((claim) => claim.cites),
      reviews: reviewsOf(groups[index]!),
    }))
  }
}

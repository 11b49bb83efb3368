import { clip, oneLine } from '../../../plugin-kit/Source/Text.ts'
import type { Evidence, Intent, Target } from './Interface/Suggestion.ts'

const longestReason = 200

/** The sum of the evidence, to two decimals, so that what is compared with the threshold is what is shown. */
export function confidenceOf(evidence: readonly Evidence[], weights: Readonly<Record<Evidence, number>>): number {
  return Math.min(1, Math.round(evidence.reduce((sum, piece) => sum + weights[piece], 0) * 100) / 100)
}

/** A path that had to be altered to stay on its line would name no file, so it is not named at all. */
export function isPrintable(path: string): boolean {
  return path !== '' && oneLine(path) === path
}

export function hasCompanion(targets: readonly Target[]): boolean {
  return targets.some((target) => target.role === 'companion')
}

export function lineOf({ path, line, reason }: Target): string {
  return `- ${path}:${line} - ${clip(oneLine(reason), longestReason)}`
}

export function renderNotice(intent: Intent, confidence: number, targets: readonly Target[]): string {
  return [`[graph-suggester] intent=${intent} confidence=${confidence.toFixed(2)}`, ...targets.map(lineOf)].join('\n')
}

/**
 * Drops whole lines until `fits`: companions from the end down to the last one, then the doc block, then the
 * definition. Gives nothing when not even one companion fits.
 */
export function fitTargets(targets: readonly Target[], fits: (targets: readonly Target[]) => boolean): Target[] {
  const withRole = (role: Target['role']): Target[] => targets.filter((target) => target.role === role).reverse()
  const expendable = [...withRole('companion').slice(0, -1), ...withRole('doc'), ...withRole('definition')]
  let kept = [...targets]
  for (const target of expendable) {
    if (fits(kept)) break
    kept = kept.filter((other) => other !== target)
  }
  return fits(kept) ? kept : []
}

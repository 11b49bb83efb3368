import type { Gestalt } from '../Result/Gestalt.ts'
import type { Exception, Orientation, Review } from '../Store/Format.ts'
import { span } from './Commit.ts'

export const WHOLE_SOURCE = 'gestalt'

/** `L2` in a whole-source review, `M3.L2` in the review of a macro range. */
export function layerId(reviewId: string, index: number): string {
  return `${reviewId === WHOLE_SOURCE ? '' : `${reviewId}.`}L${index + 1}`
}

export function layerLines(reviewId: string, gestalt: Gestalt): string[] {
  return gestalt.layers.map((layer, index) => `${layerId(reviewId, index)} ${layer.title}: ${layer.description}`)
}

export function gestaltLines(reviewId: string, gestalt: Gestalt): string[] {
  const list = (title: string, items: string[]): string[] => ['', `${title}:`, ...items.map((item) => `- ${item}`)]
  const { coherent, reason } = gestalt.coherence
  return [
    `Coherence: ${coherent ? 'one topic' : 'several loosely related topics'}. ${reason}`,
    '',
    `Portrait: ${gestalt.portrait}`,
    ...list('Layers', layerLines(reviewId, gestalt)),
    ...list('Tensions and governing questions', gestalt.tensions),
    ...list('Evolution', gestalt.evolution),
    ...list(
      'Distinctions',
      gestalt.distinctions.map(({ topic, role, relation }) => `${topic} (${role}): ${relation}`),
    ),
    ...list('Flattening risks', gestalt.flatteningRisks),
  ]
}

export function exceptionLine(exception: Exception): string {
  return `Exception (${exception.kind}): ${exception.reason}`
}

export function reviewTitle(review: Pick<Review, 'id' | 'startLine' | 'endLine'>): string {
  return `${review.id === WHOLE_SOURCE ? 'Whole source' : `Macro range ${review.id}`} (lines ${span(review)})`
}

export function orientationLines(orientation: Orientation, reviews: Review[] = orientation.reviews): string[] {
  return [
    '# Gestalt',
    ...(orientation.exception ? ['', exceptionLine(orientation.exception)] : []),
    ...reviews.flatMap((review) => ['', `## ${reviewTitle(review)}`, '', ...gestaltLines(review.id, review.gestalt)]),
  ]
}

import type { CountTokens } from '../../../../plugin-kit/Source/Tokens.ts'
import type { Settings } from '../Config.ts'
import type { Orientation } from '../Interface/Graph.ts'
import type { Lens, Packet } from '../Interface/Packet.ts'
import { smallestBudget } from '../Variable/Defaults.ts'
import { fit } from './Budget.ts'
import type { Draft, Plan } from './Draft.ts'
import { deferredNeighbors } from './Open.ts'
import { chooseQuotes, rankNeighbors } from './Rank.ts'
import { evidenceSpans, render } from './Render.ts'

export interface Question {
  /** The query or id as it was asked. */
  scope: string
  lens: Lens
  budget: number | undefined
  /** The caller's version of the focus's file where it is not the current one; otherwise empty. */
  held: string
}

/** Ranks, fits and renders. The same input gives the same bytes. */
export function compose(
  orientation: Orientation,
  question: Question,
  settings: Settings,
  countTokens: CountTokens,
): Packet {
  const draft = draftOf(orientation, question, settings)
  const target = Math.min(Math.max(question.budget ?? settings.budgetTokens, smallestBudget), settings.budgetMaximum)
  const { plan, clampedFrom } = fit(draft, settings.evidenceLimit, target, (each) => countTokens(render(draft, each)))
  const text = render(draft, plan)
  return {
    id: draft.focus?.id ?? '(none)',
    text,
    tokens: countTokens(text),
    lens: draft.lens,
    stale: draft.held !== '',
    revision: draft.revision,
    ...(clampedFrom !== undefined && { clampedFrom }),
    ...projectionOf(draft, plan),
  }
}

function draftOf(orientation: Orientation, { scope, lens, held }: Question, settings: Settings): Draft {
  const { focus } = orientation
  // A short class shows its members in its source.
  const showsMembers = focus?.extent === 'whole' && focus.kind === 'Symbol' && focus.source.length <= 40
  const groups = orientation.groups.filter(({ relation }) => !showsMembers || relation !== 'contains')
  const neighbors = rankNeighbors(groups, lens.edgeKinds.length > 1).slice(0, settings.neighborLimit)
  return {
    ...orientation,
    groups,
    map: orientation.map.slice(0, settings.mapLimit),
    workspaceName: settings.workspaceName,
    scope,
    lens: lens.name,
    held: focus ? held : '',
    neighbors,
    quotes: chooseQuotes(neighbors, focus),
  }
}

function projectionOf(draft: Draft, plan: Plan): Pick<Packet, 'required' | 'relevant' | 'deferred'> {
  const required = (draft.focus ? [draft.focus] : []).map(({ id, path, startLine, endLine, fingerprint, version }) => ({
    id,
    path,
    startLine,
    endLine,
    fingerprint,
    version,
  }))
  const neighbors = draft.neighbors.slice(0, plan.neighbors).map(({ id, path, lines, group, strength }) => {
    return { id, path, lines, relation: group.relation, direction: group.edge?.direction ?? ('in' as const), strength }
  })
  const evidence = evidenceSpans(draft, plan)
  const deferred = [
    ...deferredNeighbors(draft, plan).map(({ group, count }) => ({ what: group.relation, count })),
    { what: 'evidence', count: required.length + draft.quotes.length - evidence.length },
    { what: 'map', count: draft.map.length - plan.map },
    { what: 'candidates', count: draft.candidateCount - plan.candidates },
  ]
  return { required, relevant: { neighbors, evidence }, deferred: deferred.filter(({ count }) => count > 0) }
}

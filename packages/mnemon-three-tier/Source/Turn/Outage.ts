import type { MemoryEvidence } from 'dsh-mnemon/extension-sdk'

// The Memory Spaces Source writes one line per Space into `unavailable`, for a failed provider and an empty one alike.
const FAILED = /unavailable|error|fail|timed? ?out|offline/i
const MERELY_EMPTY =
  /\bno (?:\w+ )?(?:memor(?:y|ies)|results?|match(?:es)?|documents?)\b|\bnothing (?:found|matched)|sparse|search is not supported/i

function isEmptyResultHint(line: string): boolean {
  // The line starts with the Space's name, which its owner may well have called "Error reports".
  const hint = line.replace(/^.*?: /, '')
  return MERELY_EMPTY.test(hint) && !FAILED.test(hint) && !/^(?:unavailable|error):/i.test(line)
}

/**
 * True when a read brought nothing because something was down. A reason that we cannot recognise counts as an outage:
 * that allows a retry, which Core still caps, and never passes a failure off as "no such memory".
 */
export function isOutage({ items, unavailable }: MemoryEvidence): boolean {
  return items.length === 0 && unavailable !== undefined && !unavailable.split('\n').every(isEmptyResultHint)
}

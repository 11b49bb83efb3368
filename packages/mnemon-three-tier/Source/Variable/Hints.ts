/** The one line of advice in each response. */
export const HINTS = {
  outage: 'The Source could not be read, so this says nothing about what it holds. No quota was spent; retry once.',
  documentsFound: 'Excerpts only. This was the one Documents query of the turn.',
  documentsEmpty: 'No Document matched. This was the one Documents query of the turn.',
  documentsSpent: 'Not run: this turn has used its Documents query. Work from the earlier result.',
  suggestions: 'These are recent Documents, not matches.',
  recallFirst: 'Answer from these if they suffice. One different query remains.',
  recallFirstEmpty: 'Nothing relevant found. One different query, or another mode, remains.',
  recallLast: 'No Recall query remains this turn. Answer from what you have, and say what is missing.',
  recallSpent: 'Not run: this turn has used both Recall queries.',
  relatedDone: 'Neighbors not already shown. No traversal remains this turn.',
  relatedSpent: 'Not run: this turn has used its traversal.',
  relatedUnknown: "Not run: the id must come from this turn's Recall results, in the same Source and Memory Space.",
  earlierRequest:
    'Not run: the quota allows no read for this request. These results answer the earlier one in "query".',
} as const

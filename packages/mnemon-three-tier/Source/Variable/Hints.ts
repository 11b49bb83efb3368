/** The one line of advice in each response. A response may be replayed later, so none says how much quota is left. */
export const HINTS = {
  outage: 'The Source could not be read, so this says nothing about what it holds. No quota was spent; retry once.',
  documentsFound: 'Excerpts only. This was the one Documents query of the turn.',
  documentsEmpty: 'No Document matched. This was the one Documents query of the turn.',
  documentsSpent: 'Not run: this turn has used its Documents query. Work from the earlier result.',
  suggestions: 'These are recent Documents, not matches.',
  recallFirst: 'Answer from these if they suffice. A turn allows two different queries.',
  recallFirstEmpty: 'Nothing relevant found. A turn allows two reads; the second may change the query or the mode.',
  recallLast: 'The last Recall of the turn; memories already shown are left out. Say so if something is still missing.',
  recallSpent: 'Not run: this turn has used both Recall queries.',
  relatedDone: 'Neighbors not already shown. This was the one traversal of the turn.',
  relatedSpent: 'Not run: this turn has used its traversal.',
  relatedUnknown: "Not run: the id must come from this turn's Recall results, in the same Source and Memory Space.",
  earlierRequest: 'Not run: this read is already spent. These results answer the earlier request shown in "query".',
} as const

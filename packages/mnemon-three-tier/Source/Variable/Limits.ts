// Every length is in UTF-16 units, as Core counts them.

/** The most Sources, routes and actions in one View. The Host's budget may be lower. */
export const VIEW_LIMIT = 32

/** Core refuses a longer guidance string. */
export const GUIDANCE_CHARACTERS = 16_384

export interface Allowance {
  readonly results: number
  readonly characters: number
}

export const DOCUMENTS: Allowance = { results: 4, characters: 6000 }
export const RECALL_FIRST: Allowance = { results: 4, characters: 3600 }
export const RECALL_TURN: Allowance = { results: 6, characters: 4800 }
export const RELATED: Allowance = { results: 4, characters: 4000 }

export const RECALL_READS = 2
export const RELATED_DEPTH = 5
export const MEMORY_CHARACTERS = 1200

/** The JSON length of one response's results, less their content. */
export const METADATA_CHARACTERS = 6000

/** The Sources accept no longer query, so a longer one is neither normalised nor repeated in full. */
export const QUERY_CHARACTERS = 2000

// What works with no host: the partition of a file, and the stored runs.
import { loadSource } from './Input/Load.ts'
import { partition, type Range } from './Partition/Ranges.ts'
import { DEFAULTS } from './Variable/Defaults.ts'

export type { Range }
export { defaultRoot, deleteRun, listRuns, type RunListing } from './Store/Catalog.ts'

export interface OutlineOptions {
  rangeTokens?: number
  maxSourceBytes?: number
}

/** The ranges of a Markdown or text file. Every line is in exactly one. */
export async function outline(path: string, options: OutlineOptions = {}): Promise<Range[]> {
  const { text } = await loadSource(path, options.maxSourceBytes ?? DEFAULTS.maxSourceBytes)
  return partition(text.split('\n'), options.rangeTokens ?? DEFAULTS.rangeTokens)
}

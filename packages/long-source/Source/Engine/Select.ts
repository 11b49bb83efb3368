import { someOf } from '../Render/Status.ts'
import type { Piece } from '../Store/Format.ts'
import type { Run } from '../Store/Run.ts'

/** A name is a range id, the id of a round or section for all that is under it, or `unresolved`. */
export function selectRanges(run: Run, names: readonly string[]): Piece[] {
  const { ranges } = run.manifest
  const chosen = new Set(
    names.flatMap((name) => {
      const id = name.trim().toUpperCase()
      if (id === 'UNRESOLVED') return ranges.filter((piece) => run.result(piece)?.packet.status === 'unresolved')
      const found = ranges.filter((piece) => piece.id === id || piece.id.startsWith(`${id}.`))
      if (found.length > 0) return found
      const known = someOf(ranges.map((piece) => piece.id))
      throw new Error(`${run.id} has no range ${JSON.stringify(name.slice(0, 40))}; it has ${known}`)
    }),
  )
  return ranges.filter((piece) => chosen.has(piece))
}

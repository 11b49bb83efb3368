import type { MemoryEvidence } from 'dsh-mnemon/extension-sdk'
import type { Call } from './Call.ts'
import { wellFormed } from './Json.ts'

/** Shows the model the catalog itself, rather than an envelope around escaped JSON. It has no quota beyond Core's. */
export async function inspect(call: Call): Promise<MemoryEvidence> {
  const evidence = await call.read(call.input)
  const [item, ...others] = evidence.items
  if (!item || others.length > 0) return evidence
  try {
    return { ...evidence, output: wellFormed(JSON.parse(item.text)) }
  } catch (error) {
    // Plain text is still an answer, and the Host shows the envelope when there is no output.
    if (error instanceof SyntaxError) return evidence
    throw error
  }
}

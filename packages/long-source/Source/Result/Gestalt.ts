import { z } from 'zod'
import { estimateTokens } from '../../../../plugin-kit/Source/Tokens.ts'
import { sentence } from './Schema.ts'

/** Every worker is sent the gestalt, so its size is paid once for each range. */
export const GESTALT_TOKENS = 2000

function statements(description: string): z.ZodArray<z.ZodString> {
  return z.array(sentence(300, 'One statement')).min(1).max(8).describe(description)
}

/** The seven judgments. */
export const Gestalt = z.object({
  coherence: z.object({
    coherent: z.boolean().describe('True for one coherent topic, false for several loosely related topics'),
    reason: sentence(300, 'Why'),
  }),
  portrait: sentence(1000, 'The global topic portrait'),
  layers: z
    .array(
      z.object({ title: sentence(80, 'A heading for the report'), description: sentence(300, 'What belongs here') }),
    )
    .min(1)
    .max(8)
    .describe('The main structural layers, most general first'),
  tensions: statements('Core tensions and governing questions'),
  evolution: statements('How the model or position changes through the source'),
  distinctions: z
    .array(
      z.object({
        topic: sentence(80, 'A topic'),
        role: z.enum(['parent', 'child', 'tool', 'case', 'action']),
        relation: sentence(200, 'What it stands above, belongs under or serves'),
      }),
    )
    .min(1)
    .max(16)
    .describe('Likely parent, child, tool, case and action-layer distinctions'),
  flatteningRisks: statements('What a worker who sees one range may flatten into false peer topics'),
})
export type Gestalt = z.infer<typeof Gestalt>

export function checkGestalt(gestalt: Gestalt): string[] {
  const tokens = estimateTokens(JSON.stringify(gestalt))
  return tokens > GESTALT_TOKENS ? [`the gestalt is ${tokens} tokens; shorten it to ${GESTALT_TOKENS}`] : []
}

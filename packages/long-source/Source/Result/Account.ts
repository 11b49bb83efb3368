import { z } from 'zod'
import { estimateTokens } from '../../../../plugin-kit/Source/Tokens.ts'
import { sentence } from './Schema.ts'

/** The report is what the main agent reads, so its size does not grow with the source. */
export const ACCOUNT_TOKENS = 2400

const cites = z.array(z.string()).min(1).max(6).describe('Ids of the findings that support it, such as R02#1')

/** What a reporter returns: the final report, or a digest on the way to it. */
export const Account = z.object({
  overview: z.object({ text: sentence(1000, 'The answer to the objective'), cites }),
  claims: z
    .array(
      z.object({
        layer: z.string().describe('Id of the layer it belongs under, such as L1'),
        text: sentence(500, 'One statement'),
        cites,
      }),
    )
    .min(1)
    .max(40)
    .describe('Cited statements'),
})
export type Account = z.infer<typeof Account>

/** A reporter may only arrange what it was given: known findings, under the gestalt's own layers. */
export function checkAccount(account: Account, layers: ReadonlySet<string>, findings: ReadonlySet<string>): string[] {
  const unknown = (where: string, ids: string[]): string[] =>
    ids.flatMap((id, index) =>
      findings.has(id) ? [] : [`${where}: cite ${index + 1} is not a finding that was given`],
    )
  const problems = unknown('overview', account.overview.cites)
  for (const [index, claim] of account.claims.entries()) {
    if (!layers.has(claim.layer)) problems.push(`claim ${index + 1}: its layer is not in the gestalt`)
    problems.push(...unknown(`claim ${index + 1}`, claim.cites))
  }
  const tokens = estimateTokens(JSON.stringify(account))
  if (tokens > ACCOUNT_TOKENS) problems.push(`the result is ${tokens} tokens; shorten it to ${ACCOUNT_TOKENS}`)
  return problems
}

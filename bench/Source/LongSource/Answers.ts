// Scripted answers of a realistic size, and the longest report that the plugin accepts.
import { ACCOUNT_TOKENS, type Account } from '../../../packages/long-source/Source/Result/Account.ts'
import type { Gestalt } from '../../../packages/long-source/Source/Result/Gestalt.ts'
import type { Summary } from '../../../packages/long-source/Source/Result/Summary.ts'
import { estimateTokens } from '../../../plugin-kit/Source/Tokens.ts'
import type { ChildTask } from '../../../smoke/Support/LongSource.ts'

function prose(characters: number): string {
  return 'The team keeps its decision. '.repeat(characters).slice(0, characters)
}

function fillGestalt(gestalt: Gestalt): void {
  gestalt.portrait = prose(800)
  gestalt.layers = Array.from({ length: 4 }, () => ({ title: prose(40), description: prose(200) }))
  gestalt.tensions = gestalt.evolution = gestalt.flatteningRisks = Array.from({ length: 3 }, () => prose(200))
}

function fillSummary(summary: Summary): void {
  summary.summary = prose(700)
  summary.findings = Array.from({ length: 8 }, () => ({ ...summary.findings.at(-1)!, claim: prose(160) }))
}

function fillAccount(account: Account): void {
  const seeds = account.claims
  account.overview.text = prose(1000)
  account.claims = []
  while (estimateTokens(JSON.stringify(account)) <= ACCOUNT_TOKENS) {
    account.claims.push({ ...seeds[account.claims.length % seeds.length]!, text: prose(240) })
  }
  account.claims.pop()
}

export function fillOut({ role }: ChildTask, result: unknown): void {
  if (role === 'reviewer') fillGestalt(result as Gestalt)
  else if (role === 'worker') fillSummary(result as Summary)
  else fillAccount(result as Account)
}

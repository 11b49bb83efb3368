import z from '@deepseek-ai/schemastery'
import { defineConfig } from '../../../plugin-kit/Source/Config.ts'
import { lenses, smallestBudget } from './Variable/Defaults.ts'

export interface Settings {
  budgetTokens: number
  budgetMaximum: number
  lensDefault: string
  neighborLimit: number
  evidenceLimit: number
  mapLimit: number
  workspaceName: string
}

export const Config = defineConfig<Settings>({
  budgetTokens: z.natural().min(1).default(2000).description("A packet's target, in tokens."),
  budgetMaximum: z.natural().min(smallestBudget).default(4000).description('The hard cap, whatever a call asks for.'),
  lensDefault: z
    .union(lenses.map(({ name }) => name))
    .default('code')
    .description('The lens of a call that names none.'),
  neighborLimit: z.natural().default(20).description('The most lines in NEIGHBORS.'),
  evidenceLimit: z.natural().default(12).description('The most spans in EVIDENCE.'),
  mapLimit: z.natural().default(12).description('The most lines in MAP.'),
  workspaceName: z.string().default('workspace').description('The name in the WORKSPACE line.'),
})

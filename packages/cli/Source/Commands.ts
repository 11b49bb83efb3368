import { declareExport } from './Command/Export.ts'
import { declareIndex } from './Command/Index.ts'
import { declareOutline } from './Command/Outline.ts'
import { declareRuns } from './Command/Runs.ts'
import type { DeclareCommand } from './Program.ts'

/**
 * Every command, in the order of `--help`, one file each under `Command/`.
 * Each run loads all of those files, so a command imports plugins and libraries inside its action.
 */
export const commands: DeclareCommand[] = [declareIndex, declareExport, declareOutline, declareRuns]

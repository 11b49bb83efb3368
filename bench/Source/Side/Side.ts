import type { Prediction } from '../Accuracy/Records.ts'
import { checkout, type Corpus } from '../Corpus/Corpus.ts'
import { costOf, type Cost } from '../Measure/Cost.ts'
import { Server } from '../Measure/Server.ts'
import { scratchFolder } from '../Paths.ts'
import { progress } from '../Run.ts'

/** A copy of a corpus, and a home folder of its own. */
export interface Workspace {
  root: string
  home: string
}

/** One of the two graphs under test. */
export interface Side {
  readonly name: string
  /** The tool that orients on `{query}`. */
  readonly tool: string
  environment(workspace: Workspace): NodeJS.ProcessEnv
  indexCommand(workspace: Workspace): string[]
  serveCommand(workspace: Workspace): string[]
  indexFolder(workspace: Workspace): string
  predictions(workspace: Workspace): Prediction[]
}

export interface Indexed extends Workspace {
  cost: Cost
}

export function newWorkspace(corpus: Corpus): Workspace {
  return { root: checkout(corpus), home: scratchFolder('home') }
}

export async function indexCold(side: Side, corpus: Corpus): Promise<Indexed> {
  const workspace = newWorkspace(corpus)
  progress(`${side.name} indexes ${corpus.name}`)
  return { ...workspace, cost: await costOf(side.indexCommand(workspace), side.environment(workspace)) }
}

const shared = new Map<string, Indexed>()

/** One cold index that every section of a run shares. */
export async function indexed(side: Side, corpus: Corpus): Promise<Indexed> {
  const key = `${side.name} ${corpus.name}`
  if (!shared.has(key)) shared.set(key, await indexCold(side, corpus))
  return shared.get(key)!
}

export function serving<Result>(
  side: Side,
  workspace: Workspace,
  use: (server: Server) => Promise<Result>,
): Promise<Result> {
  return Server.with(side.serveCommand(workspace), side.environment(workspace), use)
}

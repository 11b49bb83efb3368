import { hash } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { ofType, truthOf } from '../Accuracy/Truth.ts'
import type { Corpus } from '../Corpus/Corpus.ts'
import { codeGraph, syncCommand } from '../Side/CodeGraph.ts'
import type { Side, Workspace } from '../Side/Side.ts'
import { median } from '../Statistics.ts'
import { costOf } from './Cost.ts'
import { ask } from './Questions.ts'
import type { Server } from './Server.ts'

const edits = 5
const settleMilliseconds = 500
export const patienceMilliseconds = 20_000

/** The file that the most other files call into. */
export function centralFile(corpus: Corpus): string {
  const byTarget = [...Map.groupBy(ofType(truthOf(corpus), 'call'), ({ toFile }) => toFile)]
  const ranked = byTarget.map(([file, calls]) => ({ file, callers: new Set(calls.map((call) => call.fromFile)).size }))
  return ranked.sort((a, b) => b.callers - a.callers)[0]!.file
}

/** Letters that resemble no other name, so that a fuzzy search cannot find the file early. */
function nonsense(from: string): string {
  return hash('sha1', from)
    .slice(0, 14)
    .replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!)
}

/** An answer may echo the name that it was asked for, so the parameter is the proof that it found the function. */
function addFunction(path: string, label: string): { name: string; parameter: string } {
  const [name, parameter] = [nonsense(label), nonsense(`${label} parameter`)]
  appendFileSync(path, `\nexport function ${name}(${parameter}: number): number {\n  return ${parameter}\n}\n`)
  return { name, parameter }
}

/** The median milliseconds from a save that the server is not told of until its answer shows it, or Infinity. */
export async function editUntilVisible(side: Side, server: Server, path: string): Promise<number> {
  const times: number[] = []
  for (let edit = 0; edit < edits; edit++) {
    await sleep(settleMilliseconds)
    const { name, parameter } = addFunction(path, `watched ${edit}`)
    const started = performance.now()
    while (!(await ask(side, server, name)).text.includes(parameter)) {
      const waited = performance.now() - started
      if (waited > patienceMilliseconds) return Infinity
      // Asking without pause would take CPU from the update.
      await sleep(Math.max(2, waited / 20))
    }
    times.push(performance.now() - started)
  }
  return median(times)
}

/** The peer's other way to take in an edit, which has no debounce. No query is added to its time. */
export async function editUntilSynced(workspace: Workspace, file: string): Promise<number> {
  const times: number[] = []
  for (let edit = 0; edit < 3; edit++) {
    addFunction(join(workspace.root, file), `synced ${edit}`)
    times.push((await costOf(syncCommand(workspace), codeGraph.environment(workspace))).wallSeconds * 1000)
  }
  return median(times)
}

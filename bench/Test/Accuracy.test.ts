import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { explain } from '../Source/Accuracy/Explain.ts'
import { percentOf, score } from '../Source/Accuracy/Score.ts'
import { truthOf } from '../Source/Accuracy/Truth.ts'
import { zod } from '../Source/Corpus/TypeScript.ts'
import { installProject } from '../Source/Install.ts'
import { benchFolder, oracleFolder, removeScratch, repo } from '../Source/Paths.ts'
import { run } from '../Source/Run.ts'
import { accuracyTargets } from '../Source/Section/Accuracy.ts'
import { orient } from '../Source/Side/Orient.ts'
import { newWorkspace } from '../Source/Side/Side.ts'

afterAll(removeScratch)

test("the built CLI's graph of zod agrees with the TypeScript checker", () => {
  const result = score(truthOf(zod), orient.predictions(newWorkspace(zod)))
  const targets = accuracyTargets.zod!
  expect(result.recall.whole).toBeGreaterThan(1000)
  expect(percentOf(result.strictPrecision), explain(result)).toBeGreaterThanOrEqual(targets.precision!)
  expect(percentOf(result.recall), explain(result)).toBeGreaterThanOrEqual(targets.recall!)
  expect(percentOf(result.importRecall), explain(result)).toBeGreaterThanOrEqual(targets.importRecall!)
})

// The root's type check leaves them out, because they need this folder's own install.
test('the oracles type-check', () => {
  installProject(benchFolder)
  expect(run(join(repo, 'node_modules/.bin/tsc'), ['-p', oracleFolder])).toBe('')
})

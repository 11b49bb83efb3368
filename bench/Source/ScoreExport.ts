// dsh-orient export | node ScoreExport.ts TRUTH [LIMIT]: scores an export, and lists its commonest faults.
import { readFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { explain } from './Accuracy/Explain.ts'
import { score } from './Accuracy/Score.ts'
import { parseJsonLines } from './Run.ts'
import { predictionsFromExport } from './Side/Orient.ts'

const [truth, limit] = process.argv.slice(2)
if (!truth) {
  console.error('Usage: dsh-orient export | node ScoreExport.ts TRUTH.jsonl [LIMIT]')
  process.exit(2)
}
const predictions = predictionsFromExport(await text(process.stdin))
console.log(explain(score(parseJsonLines(readFileSync(truth, 'utf8')), predictions), limit ? Number(limit) : undefined))

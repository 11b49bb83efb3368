// The engine in a process of its own, which kills itself at one of its changes to the disk.
// Each write has two such points: half-way through its staged file, and just after the rename that publishes it.
// Arguments: the folder that holds draft.md, and the number of the change to die at (0 for none, -1 to hang in a child).
import { appendFileSync } from 'node:fs'
import files from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { drive } from './Drive.ts'

const [folder, point] = [process.argv[2]!, Number(process.argv[3])]
let changes = 0
const isDue = () => ++changes === point
const die = () => process.kill(process.pid, 'SIGKILL')

const { open, rename } = files
files.rename = async (from, to) => {
  await rename(from, to)
  if (isDue()) die()
}
// The files of one staged folder are written together, so the one that holds the record stands for all.
files.open = async (path, flags, mode) => {
  const handle = await open(path, flags, mode)
  // What was written outlives a killed process whether it was synced or not.
  handle.sync = async () => undefined
  if (flags !== 'wx' || !/(\.staged-[\w-]+|record\.json)$/.test(String(path))) return handle
  const write = handle.writeFile.bind(handle)
  handle.writeFile = async (text: string) => {
    if (!isDue()) return write(text)
    await write(text.slice(0, text.length / 2))
    die()
  }
  return handle
}
syncBuiltinESMExports()

await drive(folder, async (id) => {
  appendFileSync(join(folder, 'asked.txt'), `${id}\n`)
  if (point === -1) await new Promise((resolve) => setTimeout(resolve, 600_000))
})
console.log(changes)

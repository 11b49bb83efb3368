export { startHarness, type Harness, type HarnessOptions } from './Harness.ts'
export { readLedger, scratchFolder, scratchHome, writeFiles, type Files } from './Scratch.ts'
export { call, type Reply, type Step } from './Script.ts'
export { textOf, type ModelRequest } from './ScriptedAdapter.ts'

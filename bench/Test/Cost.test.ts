import { expect, test } from 'vitest'
import { costOf } from '../Source/Measure/Cost.ts'

test('CPU and memory are summed over a command and its descendants', async () => {
  const script = `
    globalThis.held = Buffer.alloc(100 * 2 ** 20, 1)
    while (process.cpuUsage().user < 200_000);
    const depth = Number(process.argv[1])
    if (depth) require('node:child_process').spawnSync(process.execPath, [...process.execArgv, depth - 1])
    else setTimeout(() => {}, 1000)`
  const cost = await costOf([process.execPath, '-e', script, '2'], {})
  expect(cost.cpuSeconds).toBeGreaterThanOrEqual(0.59)
  expect(cost.peakPrivateMegabytes).toBeGreaterThan(300)
  expect(cost.peakMegabytes).toBeGreaterThan(cost.peakPrivateMegabytes)
})

test('a command that fails gives no figures', async () => {
  await expect(costOf([process.execPath, '-e', 'throw new Error("broken")'], {})).rejects.toThrow('broken')
})

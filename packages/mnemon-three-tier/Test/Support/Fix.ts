import * as published from 'published-three-tier'
import { describe, expect, test } from 'vitest'
import * as ours from '../../Source/Index.ts'
import type { Strategy } from './Core.ts'

/**
 * Runs one check twice: it must pass on this package and fail on the published 0.5.5. There it must fail by an
 * assertion, so that a broken set-up cannot pass for the defect.
 */
export function testFix(title: string, check: (strategy: Strategy) => Promise<void>) {
  describe(`${title}`, () => {
    test('holds here', async () => {
      await expect(check(ours)).resolves.toBeUndefined()
    })
    test('fails on the published 0.5.5', async () => {
      await expect(check(published)).rejects.toMatchObject({ name: 'AssertionError' })
    })
  })
}

/** The value of a call, or `{ thrown }`, for an assertion to judge. */
export const outcome = (call: Promise<any>): Promise<any> => call.catch((error) => ({ thrown: error.message }))

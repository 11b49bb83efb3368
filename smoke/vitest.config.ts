import { defineProject } from 'vitest/config'

export default defineProject({
  test: {
    name: 'smoke',
    include: ['*/*.test.ts'],
    globalSetup: ['Support/GlobalSetup.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
})

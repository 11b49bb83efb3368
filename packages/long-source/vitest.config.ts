import { defineProject } from 'vitest/config'

export default defineProject({
  test: { name: 'long-source', include: ['Test/**/*.test.ts'], testTimeout: 120_000 },
})

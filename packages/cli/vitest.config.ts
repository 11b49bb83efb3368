import { defineProject } from 'vitest/config'

export default defineProject({
  test: { name: 'cli', include: ['Test/**/*.test.ts'], testTimeout: 60_000 },
})

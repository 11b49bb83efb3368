import { defineProject } from 'vitest/config'

export default defineProject({
  test: { name: 'graph-suggester', include: ['Test/**/*.test.ts'], testTimeout: 60_000 },
})

import { defineProject } from 'vitest/config'

export default defineProject({
  test: { name: 'plugin-kit', include: ['Test/**/*.test.ts'], testTimeout: 30_000 },
})

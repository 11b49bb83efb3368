import { defineProject } from 'vitest/config'

export default defineProject({
  test: { name: 'bench', include: ['Test/*.test.ts'], testTimeout: 600_000 },
})

import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { name: 'workspace-context', include: ['Test/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 },
})

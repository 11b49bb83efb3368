import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: ['packages/*/vitest.config.ts', '{plugin-kit,smoke}/vitest.config.ts'],
  },
})

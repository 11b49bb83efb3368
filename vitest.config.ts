import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    // By default a two-core machine would use one worker.
    maxWorkers: '100%',
    projects: ['packages/*/vitest.config.ts', '{bench,plugin-kit,smoke}/vitest.config.ts'],
  },
})

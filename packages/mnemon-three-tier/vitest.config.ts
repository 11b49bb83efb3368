import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: {
    // Left alone, the published extensions would load the published SDK, and their tests would prove nothing of ours.
    alias: {
      'dsh-mnemon-strategy-default-three-tier/extension-sdk': join(import.meta.dirname, 'Source', 'ExtensionSdk.ts'),
    },
  },
  test: {
    name: 'mnemon-three-tier',
    include: ['Test/**/*.test.ts'],
    testTimeout: 60_000,
    isolate: false,
    server: { deps: { inline: [/dsh-mnemon-strategy-(scoped|light-context|auto-capture)\/lib\//] } },
  },
})

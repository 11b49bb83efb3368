import { defineConfig } from 'tsdown'

export default defineConfig({
  entry: ['Source/Index.ts', 'Source/ExtensionSdk.ts'],
  outDir: 'Target',
  format: 'esm',
  platform: 'node',
  fixedExtension: false,
  dts: true,
})

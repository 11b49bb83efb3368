import type { UserConfig } from 'tsdown'

/**
 * The tsdown config of a package: ESM and types in `Target/`, with the kit inlined.
 * Whatever package.json lists under `dependencies` or `peerDependencies` stays an import.
 */
export function packageBuild(overrides: UserConfig = {}): UserConfig {
  return {
    entry: ['Source/Index.ts'],
    outDir: 'Target',
    format: 'esm',
    platform: 'node',
    target: 'node22.19',
    fixedExtension: false,
    // The kit lies outside the package, so types are emitted from the root project.
    dts: { tsconfig: '../../tsconfig.json' },
    ...overrides,
  }
}

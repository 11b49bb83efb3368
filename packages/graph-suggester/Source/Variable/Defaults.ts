import type { Evidence } from '../Interface/Suggestion.ts'

export interface SuggesterPack {
  /** What each piece of evidence adds to the confidence. */
  readonly evidence: Readonly<Record<Evidence, number>>
  readonly intents: {
    readonly Neighborhood: {
      /** Paths that are no source files, in `.gitignore` syntax. */
      readonly notSource: readonly string[]
      /** Where a test of the same name may lie. `{dir}/{name}{ext}` is the file itself. */
      readonly fallback: readonly string[]
    }
    readonly Sibling: {
      /** File names, of which the first that exists is named. */
      readonly readme: readonly string[]
    }
  }
}

const proseAndData = 'md mdx markdown rst adoc txt log json jsonc jsonl yaml yml toml ini xml csv tsv lock map svg'

/** The embedded pack. A `pack` file overrides it field by field. */
export const defaultPack: SuggesterPack = {
  evidence: { detected: 0.4, uniqueMatch: 0.25, exactSymbol: 0.15, provedEdge: 0.15, sameName: 0.1 },
  intents: {
    Neighborhood: {
      notSource: ['node_modules/', '.git/', ...proseAndData.split(' ').map((ending) => `*.${ending}`)],
      fallback: [
        '{dir}/{name}.test{ext}',
        '{dir}/{name}.spec{ext}',
        '{dir}/{name}_test{ext}',
        '{dir}/{name}_spec{ext}',
        '{dir}/{name}Test{ext}',
        '{dir}/test_{name}{ext}',
        '{dir}/__tests__/{name}.test{ext}',
        '{dir}/__tests__/{name}{ext}',
        '{dir}/../test/{name}.test{ext}',
        '{dir}/../test/{name}_test{ext}',
        '{dir}/../tests/{name}.test{ext}',
        '{dir}/../tests/test_{name}{ext}',
        '{dir}/../spec/{name}_spec{ext}',
      ],
    },
    Sibling: { readme: ['README.md', 'readme.md', 'Readme.md', 'README.rst', 'README.txt', 'README'] },
  },
}

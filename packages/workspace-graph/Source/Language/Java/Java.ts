import type { Language } from '../../Interface/Language.ts'
import { PRELUDE } from './Prelude.ts'
import { createJavaResolver } from './Resolver.ts'

export const java: Language = {
  name: 'Java',
  extensions: ['.java'],
  resolvesCalls: true,
  overloadsMembers: true,
  prelude: { path: 'Prelude.java', text: PRELUDE },
  isTest: (path) =>
    /(^|\/)src\/(test|it|\w+Test)\//.test(path) ||
    (!/(^|\/)src\/main\//.test(path) && /(^|\/)tests?\/|[a-z\d](Tests?|TestCase|IT)\.java$/.test(path)),
  loadExtractor: async () => (await import('./Extract.ts')).loadJavaExtractor(),
  createResolver: createJavaResolver,
}

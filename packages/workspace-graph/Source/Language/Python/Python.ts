import type { Language } from '../../Interface/Language.ts'
import { PYTHON_PRELUDE } from './Prelude.ts'
import { createPythonResolver, PERHAPS, PYTHON_MANIFESTS } from './Resolver.ts'
import { isPythonTest } from './TestFiles.ts'

export const python: Language = {
  name: 'Python',
  extensions: ['.py', '.pyi'],
  manifests: PYTHON_MANIFESTS,
  resolvesCalls: true,
  memberOrder: 'linearized',
  prelude: { path: 'builtins.pyi', text: PYTHON_PRELUDE },
  isTest: isPythonTest,
  submodule: (path, name) => (/(?:^|\/)__init__\.pyi?$/.test(path) ? `${PERHAPS}.${name}` : undefined),
  loadExtractor: async () => (await import('./Extract.ts')).loadPythonExtractor(),
  createResolver: createPythonResolver,
}

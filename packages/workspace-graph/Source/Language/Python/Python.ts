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
  // Most of a package is reached from its `__init__.py`, so only that file's own change counts for the whole.
  loadedBy: (path, isChanged) =>
    /(?:^|\/)conftest\.py$/.test(path) || (isChanged && /(?:^|\/)__init__\.py$/.test(path)) ? 'tree' : undefined,
  submodule: (path, name) => (/(?:^|\/)__init__\.pyi?$/.test(path) ? `${PERHAPS}.${name}` : undefined),
  loadExtractor: async () => (await import('./Extract.ts')).loadPythonExtractor(),
  createResolver: createPythonResolver,
}

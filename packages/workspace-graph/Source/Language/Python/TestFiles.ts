/** A module in which pytest or unittest looks for tests. */
export function isTestModule(path: string): boolean {
  return /(?:^|\/)(?:test_[^/]*|[^/]*_tests?|tests?)\.py$/.test(path)
}

/** Test modules, and the fixtures and helpers beside them. */
export function isPythonTest(path: string): boolean {
  return isTestModule(path) || /(?:^|\/)(?:conftest\.py$|tests\/)|^test\//.test(path)
}

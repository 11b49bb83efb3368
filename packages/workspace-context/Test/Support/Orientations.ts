import type { NeighborGroup, Orientation } from '../../Source/Interface/Graph.ts'

export const settings = {
  budgetTokens: 2000,
  budgetMaximum: 4000,
  lensDefault: 'code',
  neighborLimit: 20,
  evidenceLimit: 12,
  mapLimit: 12,
  workspaceName: 'workspace',
}

export function group(relation: string, kind, direction, ids: string[], total = ids.length): NeighborGroup {
  const neighbors = ids.map((id, at) => ({
    id,
    path: id.split(':')[1],
    lines: [at + 40],
    note: '',
    text: direction === 'in' ? `charge(${at})` : '',
  }))
  const paths = [...new Set(neighbors.map(({ path }) => path))]
  return { relation, edge: { kind, direction }, total, neighbors, fileCount: paths.length, paths }
}

/** What a graph says of `charge`. */
export function orientation({ callers = 1, version = '9c1e04d2', path = 'src/charge.ts' } = {}): Orientation {
  const source = [
    { line: 12, text: 'export function charge(invoice) {' },
    { line: 13, text: '\treturn gateway.capture(invoice)' },
    { line: 14, text: '}' },
  ]
  const place = { id: `Symbol:${path}:charge`, kind: 'Symbol', path, startLine: 12, endLine: 14 } as const
  const text = {
    signature: 'export function charge(invoice)',
    doc: 'Takes payment once.',
    source,
    extent: 'whole',
  } as const
  return {
    revision: 7,
    stamp: version,
    absence: '',
    focus: { ...place, ...text, fingerprint: '3fa91c07be42', version },
    groups: [
      group(
        'called by',
        'calls',
        'in',
        Array.from({ length: callers }, (_, at) => `Symbol:src/user${at}.ts:pay`),
      ),
      group('tested by', 'tests', 'in', ['Test:test/charge.test.ts:retries once']),
      group('documented in', 'documents', 'in', ['DocSection:docs/billing.md:Retries']),
      group('calls', 'calls', 'out', ['Symbol:src/gateway.ts:Gateway.capture']),
    ],
    map: [{ path: 'src', files: 6, role: 'Invoices' }],
    excerpts: [],
    candidates: [],
    candidateCount: 0,
    gaps: [],
  }
}

import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { estimateTokens } from '../../../plugin-kit/Source/Tokens.ts'
import { compose } from '../Source/Packet/Compose.ts'
import { lenses } from '../Source/Variable/Defaults.ts'
import { relations } from '../Source/Variable/Relations.ts'

const runs = { seed: 20_260_101, numRuns: 250 }
const hostile = fc.constantFrom(
  '\nOPEN\n',
  '\r\nSTALE x',
  '\u2028MAP',
  '\u0085FOCUS',
  '\u001b[2J',
  '\ud800',
  '支付重试',
  '👩‍👩‍👧',
  ' ',
)
const text = fc.oneof(
  { weight: 6, arbitrary: fc.stringMatching(/^[a-z/.]{1,30}$/) },
  { weight: 2, arbitrary: fc.array(fc.oneof(hostile, fc.string()), { maxLength: 5 }).map((parts) => parts.join('')) },
  { weight: 1, arbitrary: hostile.map((part) => part.repeat(300)) },
)
const line = fc.integer({ min: 1, max: 999_999 })
const node = {
  id: text,
  kind: fc.constantFrom('Symbol', 'File', 'DocSection'),
  path: text,
  startLine: line,
  endLine: line,
  signature: text,
}
const plain = (model) => fc.record(model, { noNullPrototype: true })
const neighbor = plain({ id: text, path: text, lines: fc.array(line, { maxLength: 3 }), note: text, text })
const group = plain({
  relation: fc.constantFrom(...Object.keys(relations), 'constructor'),
  edge: fc.option(plain({ kind: fc.constant('calls'), direction: fc.constantFrom('in', 'out') }), { nil: undefined }),
  neighbors: fc.array(neighbor, { minLength: 1, maxLength: 8 }),
  more: fc.nat(500),
  paths: fc.array(text, { maxLength: 5 }),
}).map(({ more, ...rest }: any) => ({ ...rest, total: rest.neighbors.length + more, fileCount: rest.paths.length }))
const focus = plain({
  ...node,
  doc: text,
  fingerprint: text,
  version: text,
  source: fc.array(plain({ line, text })),
  extent: fc.constantFrom('part', 'outline'),
})
const cases: fc.Arbitrary<any> = plain({
  answer: plain({
    revision: fc.nat(),
    stamp: text,
    absence: text,
    focus: fc.option(focus, { nil: undefined }),
    groups: fc.array(group, { maxLength: 5 }),
    map: fc.array(plain({ path: text, files: fc.nat(), role: text }), { maxLength: 5 }),
    excerpts: fc.array(
      plain({ path: text, startLine: line, endLine: line, label: text, source: fc.array(plain({ line, text })) }),
      { maxLength: 2 },
    ),
    candidates: fc.array(plain({ ...node, calls: fc.nat(), detail: text }), { maxLength: 5 }),
    candidateCount: fc.integer({ min: 5, max: 50 }),
    gaps: fc.array(text, { maxLength: 4 }),
  }),
  question: plain({
    scope: text,
    lens: fc.constantFrom(...lenses),
    budget: fc.oneof(fc.integer({ min: 1, max: 900 }), fc.integer({ min: 1, max: 9000 })),
    held: fc.oneof(fc.constant(''), text),
  }),
  settings: plain({
    budgetTokens: fc.constant(2000),
    budgetMaximum: fc.integer({ min: 100, max: 5000 }),
    neighborLimit: fc.nat(30),
    evidenceLimit: fc.nat(15),
    mapLimit: fc.nat(15),
    workspaceName: text,
  }),
})

// The host's meter adds 8 to every message.
const count = (packet: string) => estimateTokens(packet) + 8
const packetOf = ({ answer, question, settings }) => compose(answer, question, settings, count)
const holds = (check) => () => fc.assert(fc.property(cases, check), runs)

it(
  'stays within the target and the hard cap',
  holds((input) => {
    const packet = packetOf(input)
    expect(packet.tokens).toBe(count(packet.text))
    expect(packet.tokens).toBeLessThanOrEqual(
      Math.min(Math.max(input.question.budget, 100), input.settings.budgetMaximum),
    )
    expect(packet.relevant.neighbors.length).toBeLessThanOrEqual(input.settings.neighborLimit)
    expect(packet.relevant.evidence.length).toBeLessThanOrEqual(input.settings.evidenceLimit)
  }),
)

it(
  'has the sections in order, and nothing else in column 0',
  holds((input) => {
    const packet = packetOf(input)
    const headers = packet.text.split(/[\n\r\u0085\u2028\u2029]/).filter((each) => !each.startsWith('  '))
    const expected = [
      'WORKSPACE',
      'SCOPE',
      'MAP',
      'FOCUS',
      'NEIGHBORS',
      'EVIDENCE',
      'OPEN',
      ...(packet.stale ? ['STALE'] : []),
    ]
    expect(headers.map((header) => header.split(' ')[0])).toEqual(expected)
    expect(packet.text.isWellFormed()).toBe(true)
  }),
)

it(
  'drops the weakest neighbors first, and evidence and map only after all of them',
  holds((input) => {
    const roomy = {
      ...input,
      question: { ...input.question, budget: 1e6 },
      settings: { ...input.settings, budgetMaximum: 1e6 },
    }
    const all = packetOf(roomy).relevant.neighbors
    const { relevant, deferred } = packetOf(input)
    const strengths = all.map(({ strength }) => strength)
    expect(strengths).toEqual(strengths.toSorted((one, other) => other - one))
    expect(relevant.neighbors).toEqual(all.slice(0, relevant.neighbors.length))
    if (relevant.neighbors.length > 0) {
      expect(deferred.map(({ what }) => what)).not.toContain('map')
      if (input.answer.focus && input.settings.evidenceLimit > 0)
        expect(relevant.evidence[0].path).toBe(input.answer.focus.path)
    }
  }),
)

it(
  'accounts for every neighbor as relevant or deferred',
  holds((input) => {
    const { relevant, deferred } = packetOf(input)
    const left = deferred.filter(({ what }) => !['evidence', 'map', 'candidates'].includes(what))
    const total = input.answer.groups.reduce((sum, each) => sum + each.total, 0)
    expect(left.reduce((sum, each) => sum + each.count, relevant.neighbors.length)).toBe(total)
  }),
)

it(
  'gives the same bytes for the same input',
  holds((input) => {
    expect(packetOf(structuredClone(input)).text).toBe(packetOf(input).text)
  }),
)

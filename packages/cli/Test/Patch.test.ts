import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { scratchFolder } from '../../../plugin-kit/Test/Support/Scratch.ts'
import { plugins } from '../Source/Activation/Catalog.ts'
import { Composition } from '../Source/Activation/Composition.ts'
import { Patch } from '../Source/Activation/Patch.ts'

const graph = plugins[0]!
const added = 'enabled: true # added by dsh-orient'

function patchOf(content: string | Uint8Array) {
  const file = join(scratchFolder({ 'cordis.patch.yml': content }), 'cordis.patch.yml')
  return (edit: 'enable' | 'disable', inherited?) => {
    const patch = new Patch(file)
    patch[edit](graph, inherited)
    patch.save()
    return readFileSync(file, 'utf8')
  }
}

it.each([
  ["the host's template", '# Yours\n[]\n', `# Yours\n- id: workspace-graph\n  config:\n    ${added}\n`],
  [
    'other rows, with expressions and quotes',
    `# Top\n- id: a # why\n  config:\n    key: !!js process.env.KEY\n    text: "x"\n\n- {id: b, disabled: true}\n`,
    `# Top\n- id: a # why\n  config:\n    key: !!js process.env.KEY\n    text: "x"\n\n- {id: b, disabled: true}\n- id: workspace-graph\n  config:\n    ${added}\n`,
  ],
  [
    'values in our row',
    '- id: workspace-graph\n  config:\n    maxFiles: 9 # small\n',
    `- id: workspace-graph\n  config:\n    maxFiles: 9 # small\n    ${added}\n`,
  ],
  [
    'a switch that is off',
    '- id: workspace-graph\n  config:\n    enabled: false # later\n',
    '- id: workspace-graph\n  config:\n    enabled: true # later\n',
  ],
  [
    'a row on one line',
    '- {id: workspace-graph, config: {enabled: false, log: false}}\n',
    '- {id: workspace-graph, config: {enabled: true, log: false}}\n',
  ],
  [
    'two rows, of which the last config counts',
    '- id: workspace-graph\n  config:\n    maxFiles: 1\n- id: workspace-graph\n  config:\n    maxFiles: 2\n',
    `- id: workspace-graph\n  config:\n    maxFiles: 1\n- id: workspace-graph\n  config:\n    maxFiles: 2\n    ${added}\n`,
  ],
  [
    'Windows line ends',
    '- id: workspace-graph\r\n  config:\r\n    log: false\r\n',
    `- id: workspace-graph\r\n  config:\r\n    log: false\r\n    ${added}\r\n`,
  ],
  ['an expression', '- id: workspace-graph\n  config:\n    enabled: !!js env.ON\n', undefined],
])('enables once and goes back to the same bytes, given %s', (_title, before, after = before) => {
  const edit = patchOf(before)
  expect([edit('enable'), edit('enable'), edit('disable'), edit('disable')]).toEqual([after, after, before, before])
})

it.each([
  ['nothing', ''],
  ['comments alone', '# Mine\n'],
  ['a blank config', '- id: workspace-graph\n  config: # Mine\n'],
  ['a disabled row', '- id: workspace-graph # Mine\n  disabled: true\n'],
  ['a flow row', '- { id: workspace-graph, config: { log: false } } # Mine\n'],
  ['UTF-16', Buffer.from('\ufeff# Mine\n[]\n', 'utf16le')],
])('enables and disables, and keeps comments, given %s', (_title, before) => {
  const edit = patchOf(before)
  const [on, off] = [edit('enable'), edit('disable')]
  const [row] = new Composition(on).rowsOf(graph)
  expect([row!.getIn(['config', 'enabled']), Boolean(row!.get('disabled'))]).toEqual([true, false])
  expect(off).not.toMatch(/enabled|dsh-orient/)
  if (before) expect([on, off]).toEqual([expect.stringContaining('# Mine'), expect.stringContaining('# Mine')])
})

it.each([
  '- id: a\n  config: &shared\n    log: false\n- id: workspace-graph\n  config: *shared\n',
  '- id: workspace-graph\n  config: &shared\n    log: false\n- id: a\n  config: *shared\n',
])('enables no other row through a shared config', (before) => {
  const { rows } = new Composition(patchOf(before)('enable'))
  expect(Object.fromEntries(rows.map((row) => [row.get('id'), row.toJSON().config]))).toEqual({
    a: { log: false },
    'workspace-graph': { log: false, enabled: true },
  })
})

it("repeats another bundle's config, which a new row would replace", () => {
  const bundled = new Composition('- id: workspace-graph\n  config:\n    enabled: false\n    maxFiles: 7\n')
  const edit = patchOf('[]\n')
  expect(new Composition(edit('enable', bundled.configOf(graph))).configOf(graph)!.toJSON()).toEqual({
    maxFiles: 7,
    enabled: true,
  })
  expect(edit('disable')).toBe('[]\n')
})

it.each([
  ['- id: a\n config: {', /cordis\.patch\.yml: .* at line 2/],
  ['id: a\n', /expected a list of rows/],
  ['- id: workspace-graph\n  config: on\n', /config of workspace-graph must be a mapping/],
])('names the fault in %j', (before, message) => {
  expect(() => patchOf(before)('enable')).toThrow(message)
})

import { expect, it } from 'vitest'
import { declares, hasNamesake, packageIn, symbolIn } from '../Source/Detect/Pattern.ts'

const raw = String.raw

it.each([
  ['charge', 'charge'],
  ['function charge', 'charge'],
  ['class Gateway', 'Gateway'],
  ['class Gateway extends', 'Gateway'],
  [raw`charge\(`, 'charge'],
  [raw`\bcharge\b`, 'charge'],
  [raw`\bcharge\s*\(`, 'charge'],
  [raw`^export\s+async\s+function\s+charge\b`, 'charge'],
  [raw`(function|const) charge`, 'charge'],
  [raw`(?:export )?const charge\s*=`, 'charge'],
  [raw`def charge\(`, 'charge'],
  [raw`pub fn charge[(<]`, 'charge'],
  [raw`new Gateway\(\)`, 'Gateway'],
  [raw`\.capture\(`, 'capture'],
  [raw`Gateway\.capture`, 'Gateway.capture'],
  ['Gateway::capture', 'Gateway.capture'],
  [raw`\$ZodType$`, '$ZodType'],
  [raw`value\$`, 'value$'],
  ['(?i)支付', '支付'],
  ['record', 'record'],
  [raw`func \(s \*Server\) Start\(`, 'Start'],
  [raw`func \(.*\) Start`, 'Start'],
  [raw`func\s*\(\w+ \*?Server\)\s*Start`, 'Start'],
  ['func.*Start', 'Start'],
  ['type Server struct', 'Server'],
  ['type Store interface {', 'Store'],
  ['destruct', 'destruct'],
  ['class Ledger[:(]', 'Ledger'],
  ['export.*charge', 'charge'],
  ['await charge', 'charge'],
  ['extends Gateway', 'Gateway'],
  ['<Button', 'Button'],
  [raw`charge\(.*\)`, 'charge'],
  [raw`\<charge\>`, 'charge'],
  [raw`\b(charge)\b`, 'charge'],
  [raw`function charge|const charge\s*=`, 'charge'],
  [raw`def charge\(|\.charge\(\)`, 'charge'],
])('reads %s as a search for %s', (pattern, symbol) => {
  expect(symbolIn(pattern)).toBe(symbol)
})

it.each([
  'charge|refund',
  'charge.*retry',
  'function charge|function refund',
  'charge|',
  'type.*',
  'subtype.*charge',
  '(function|class)',
  'func ()'.repeat(25) + '!',
  'payment failed',
  'export function',
  raw`\w+Error`,
  '',
  '42',
  'a'.repeat(1e6),
])('finds no symbol in pattern %#', (pattern) => expect(symbolIn(pattern)).toBeUndefined())

it.each([
  ['@acme/billing', '@acme/billing'],
  [raw`@acme\/billing\b`, '@acme/billing'],
  ['"billing-core"', 'billing-core'],
  [`from ['"]@acme/billing`, '@acme/billing'],
  [raw`require\('billing'\)`, 'billing'],
  ['use billing_core::', 'billing_core'],
  [raw`example\.com/shop/billing`, 'example.com/shop/billing'],
  ['function billing', undefined],
  [raw`billing\(`, undefined],
])('reads %s as the package %s', (pattern, name) => {
  expect(packageIn(pattern)).toBe(name)
})

it('sees a second use of a qualified name on its line', () => {
  const lines = ['JSON.parse(a)', 'JSON.parse(JSON.parse(a))', 'parse(JSON.parse(a))']
  expect(lines.map((line) => hasNamesake(line, 'JSON.parse'))).toEqual([false, false, true])
  expect(hasNamesake('parse(parse(a))', 'parse')).toBe(false)
})

it('tells a declaration from a use', () => {
  const lines = ['export function charge() {', 'def charge(x):', 'const paid = charge()', 'new charge()']
  expect(lines.map((line) => declares(line, 'charge'))).toEqual([true, true, false, false])
})

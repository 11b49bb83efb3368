import { expect, it } from 'vitest'
import { declares, packageIn, symbolIn } from '../Source/Detect/Pattern.ts'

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
])('reads %s as a search for %s', (pattern, symbol) => {
  expect(symbolIn(pattern)).toBe(symbol)
})

it.each([
  'charge|refund',
  'charge.*retry',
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

it('tells a declaration from a use', () => {
  const lines = ['export function charge() {', 'def charge(x):', 'const paid = charge()', 'new charge()']
  expect(lines.map((line) => declares(line, 'charge'))).toEqual([true, true, false, false])
})

import { expect, test } from 'vitest'
import { buildGraph, crossFileEdges } from '../../Support/BuildGraph.ts'

// Every class has an `open`, so that only the receiver's type can tell them apart.
const library = `
export class Door { open(): void {} chain(): this { return this } static make() { return new Door() } }
export class Gate { open(): void {} }
export class Hatch extends Door { override open(): void {} seal(): void {} }
export class Flap extends Door {}
export class Box<T> { constructor(public value: T) {} get(): T { return this.value } each(visit: (item: T) => void) {} }
export interface Openable { open(): void }
export interface House { door: Door; gates: Gate[]; spare?: Hatch | null }
export type Way = { kind: 'door'; it: Door } | { kind: 'gate'; it: Gate }
export type Result = { ok: true; it: Door } | { ok: false; it: Gate }
export enum Kind { Door, Gate }
export type Counted = { kind: Kind.Door; it: Door } | { kind: Kind.Gate; it: Gate }
export declare function door(): Door
export declare function later(): Promise<Door>
export declare function same<T>(value: T): T
export declare function get(kind: 'door'): Door
export declare function get(kind: 'gate'): Gate
export declare function create<T>(kind: new () => T): T
export declare function isHatch(value: unknown): value is Hatch
export declare function listen(options: { onDoor(door: Door): void }): void
export const inferred = async () => new Gate()
`

async function opened(code: string, path = 'use.ts') {
  const names = [...library.matchAll(/^export (?:declare )?\w+ (\w+)/gm)].map((match) => match[1])
  const { graph } = await buildGraph({
    'lib.ts': library,
    [path]: `import { ${[...new Set(names)].join(', ')} } from './lib'\n${code}`,
  })
  expect(graph.file(path)!.facts.syntaxError).toBeUndefined()
  return crossFileEdges(graph).flatMap((edge) => /#(\w+)\.open$/.exec(edge)?.[1] ?? [])
}

test.each([
  ['a constructed local', 'const d = new Door(); d.open()', 'Door'],
  ['a typed parameter', 'function f(g: Gate) { g.open() }', 'Gate'],
  ['an interface', 'function f(o: Openable) { o.open() }', 'Openable'],
  ['a parameter property', 'class A { constructor(private g: Gate) {} open() { this.g.open() } }', 'Gate'],
  ['a field that is declared later', 'class A { f() { this.#g.open() } #g = new Gate() }', 'Gate'],
  [
    'a bare field set in the constructor',
    'class A { g; constructor() { this.g = new Gate() } f() { this.g.open() } }',
    'Gate',
  ],
  ['a getter', 'class A { get g() { return new Gate() } f = () => this.g.open() }', 'Gate'],
  ['an inherited method', 'new Flap().open()', 'Door'],
  ['an override', 'new Hatch().open()', 'Hatch'],
  ['super', 'class A extends Hatch { open() { super.open() } }', 'Hatch'],
  ['this in a subclass', 'class A extends Flap { f() { this.open() } }', 'Door'],
  ['a this parameter', 'function f(this: Gate) { this.open() }', 'Gate'],
  ['a method that returns this', 'new Hatch().chain().open()', 'Hatch'],
  ['a static factory', 'Flap.make().open()', 'Door'],
  ['a declared return type', 'door().open()', 'Door'],
  ['await', 'async function f() { (await later()).open() }', 'Door'],
  ['an inferred async return', 'async function f() { const g = await inferred(); g.open() }', 'Gate'],
  ['then', 'later().then((d) => d.open())', 'Door'],
  ['Promise.all', 'async function f() { const [, g] = await Promise.all([later(), inferred()]); g.open() }', 'Gate'],
  ['an optional chain', 'function f(h?: House) { h?.spare?.open() }', 'Hatch'],
  ['an array element', 'function f(h: House) { h.gates[0]!.open() }', 'Gate'],
  ['for of', 'function f(h: House) { for (const g of h.gates) g.open() }', 'Gate'],
  [
    'a callback of an array',
    'function f(hs: House[]) { hs.filter(Boolean).map((h) => h.door).forEach((d) => d.open()) }',
    'Door',
  ],
  ['a map', 'const m = new Map<string, Gate>(); m.get("a")?.open()', 'Gate'],
  ['the entries of a map', 'function f(m: Map<Door, Gate>) { for (const [d] of m) d.open() }', 'Door'],
  ['a record', 'function f(r: Record<string, Gate>) { Object.values(r).forEach((g) => g.open()) }', 'Gate'],
  ['a typed callback', 'function f(b: Box<Gate>) { b.each((g) => g.open()) }', 'Gate'],
  ['a callback inside options', 'listen({ onDoor(d) { d.open() } })', 'Door'],
  ['an annotated function', 'const f: (g: Gate) => void = (g) => g.open()', 'Gate'],
  ['an inferred class argument', 'new Box(new Gate()).get().open()', 'Gate'],
  ['an inferred function argument', 'same(new Hatch()).open()', 'Hatch'],
  ['a class as an argument', 'create(Gate).open()', 'Gate'],
  ['a generic base', 'class A extends Box<Gate> { f() { this.value.open() } }', 'Gate'],
  [
    'a type argument that the annotation settles',
    'declare function on<T extends Door>(f: (t: T) => void): Box<T>; const b: Box<Hatch> = on((h) => h.open())',
    'Hatch',
  ],
  [
    'a type argument that the return type settles',
    'declare class On<T> { constructor(f: (t: T) => void) }; function f(): On<Gate> { return new On((g) => g.open()) }',
    'Gate',
  ],
  ['ThisType', 'declare function mix(methods: object & ThisType<Gate>): void; mix({ f() { this.open() } })', 'Gate'],
  ['a constraint', 'function f<T extends Gate>(g: T) { g.open() }', 'Gate'],
  ['an overload picked by a literal', 'get("gate").open()', 'Gate'],
  ['destructuring', 'function f({ door: d }: House) { d.open() }', 'Door'],
  ['an object literal', 'const o = { inner: { g: new Gate() } }; o.inner.g.open()', 'Gate'],
  ['a spread', 'function f(h: House) { const o = { door: new Gate(), ...h }; o.door.open() }', 'Door'],
  ['a cast', 'function f(x: unknown) { (x as Gate).open() }', 'Gate'],
  ['an indexed type', 'function f(d: House["door"]) { d.open() }', 'Door'],
  ['ReturnType', 'function f(d: Awaited<ReturnType<typeof later>>) { d.open() }', 'Door'],
  ['Omit', 'function f(h: Omit<House, "door"> & { door: Gate }) { h.door.open() }', 'Gate'],
  ['instanceof', 'function f(d: Door) { if (d instanceof Hatch) d.open() }', 'Hatch'],
  ['an early return', 'function f(d: Door | Gate) { if (!(d instanceof Gate)) return; d.open() }', 'Gate'],
  ['a type guard', 'function f(h: House) { isHatch(h.door) && h.door.open() }', 'Hatch'],
  ['a tag', 'function f(w: Way) { if (w.kind !== "door") w.it.open() }', 'Gate'],
  ['a switch', 'function f(w: Way) { switch (w.kind) { case "gate": return; case "door": w.it.open() } }', 'Door'],
  ['a boolean tag', 'function f(r: Result) { if (!r.ok) return; r.it.open() }', 'Door'],
  ['an enum tag', 'function f(c: Counted) { if (c.kind === Kind.Gate) c.it.open() }', 'Gate'],
  ['a variable assigned later', 'function f() { let g; g = new Gate(); g.open() }', 'Gate'],
  [
    'a mixin',
    'const mix = <T extends new () => {}>(B: T) => class extends B {}; class A extends mix(Gate) {}; new A().open()',
    'Gate',
  ],
])('resolves %s', async (_, code, owner) => {
  expect(await opened(code)).toEqual([owner])
})

test.each([
  ['an untyped parameter', 'function f(x) { x.open() }'],
  ['any', 'function f(d: Door) { (d as any).open() }'],
  ['a structural type', 'function f(x: { open(): void }) { x.open() }'],
  ['a global', 'window.open(); new XMLHttpRequest().open()'],
  ['a union that disagrees', 'function f(x: Door | Gate) { x.open() }'],
  [
    'a tag that falls through',
    'function f(w: Way) { switch (w.kind) { case "gate": door(); case "door": w.it.open() } }',
  ],
  ['a value that may be unknown', 'function f(x) { (x || new Door()).open() }'],
  ['a shadowed class', 'function f() { class Door { open() {} } new Door().open() }'],
  ['a type parameter that shadows a class', 'function f<Door>(d: Door) { d.open() }'],
  ['this in a nested function', 'class A extends Door { f() { return function () { this.open() } } }'],
  ['an instance method on the class', 'Door.open()'],
  ['a variable given two types', 'function f(b) { let x; if (b) x = new Door(); else x = new Gate(); x.open() }'],
  ['a narrowing that an assignment ends', 'function f(x: any, y: any) { if (x instanceof Door) { x = y; x.open() } }'],
  ['a narrowing outside its branch', 'function f(x: any) { if (x instanceof Door) {} x.open() }'],
  ['a type argument that is unknown', 'declare function g<T extends Door>(t: T): T; function f(x) { g(x).open() }'],
  [
    'a recursive type',
    'type A = B; type B = A; interface C extends C {}; function f(a: A, c: C) { a.open(); c.open() }',
  ],
  ['endless generic recursion', 'const g = <T,>(t: T) => g([t]); g(door()).open()'],
])('does not guess at %s', async (_, code) => {
  expect(await opened(code)).toEqual([])
})

test.each([
  [
    'a field that an assignment declares',
    'class A { f() { this.g.open() } constructor() { this.g = new Gate() } }',
    'Gate',
  ],
  ['a JSDoc parameter', '/** @param {?Gate[]} gs */\nfunction f(gs) { gs[0].open() }', 'Gate'],
  [
    'a JSDoc return',
    '/** @returns {Promise<import("./lib").Door>} */\nfunction f() {}\nf().then((d) => d.open())',
    'Door',
  ],
  [
    'a prototype method',
    'function A() {}\nA.prototype.g = function () { return new Gate() }\nnew A().g().open()',
    'Gate',
  ],
  ['a module variable that is set later', 'let g\nfunction f() { g = new Gate(); g.open() }', 'Gate'],
])('resolves %s in JavaScript', async (_, code, owner) => {
  expect(await opened(code, 'use.js')).toEqual([owner])
})

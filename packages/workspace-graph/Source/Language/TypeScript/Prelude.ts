/**
 * Just enough of the standard library to follow a value through a container. A numeric index signature stands for
 * what iterating gives. Members that lead nowhere are still listed, as `0`: in a union, a type that lacks a member is
 * taken to have been ruled out.
 */
export const prelude = `
export interface Iterable<T> { [n: number]: T }
export interface IterableIterator<T> extends Iterable<T> {
  next(): { value: T; done: 0 }; toArray(): T[]; return: 0; throw: 0
}
export type Iterator<T> = IterableIterator<T>
export type Generator<T> = IterableIterator<T>
export type AsyncGenerator<T> = IterableIterator<T>
export type AsyncIterable<T> = Iterable<T>
export type AsyncIterableIterator<T> = IterableIterator<T>
export type ArrayLike<T> = Iterable<T>

type Visit<T, R> = (item: T, position: number, all: T[]) => R
export interface Array<T> extends Iterable<T> {
  at(position: number): T; pop(): T; shift(): T; push(...items: T[]): number; unshift(...items: T[]): number
  find(test: Visit<T, 0>): T; findLast(test: Visit<T, 0>): T; filter(test: Visit<T, 0>): T[]
  findIndex(test: Visit<T, 0>): number; findLastIndex(test: Visit<T, 0>): number
  some(test: Visit<T, 0>): boolean; every(test: Visit<T, 0>): boolean; forEach(visit: Visit<T, 0>): void
  map<U>(change: Visit<T, U>): U[]; flatMap<U>(change: Visit<T, U[] | U>): U[]
  reduce<U = T>(fold: (sum: U, item: T) => 0, first?: U): U
  reduceRight<U = T>(fold: (sum: U, item: T) => 0, first?: U): U
  sort(compare?: (one: T, other: T) => 0): T[]; toSorted(compare?: (one: T, other: T) => 0): T[]
  slice(): T[]; splice(): T[]; toSpliced(): T[]; reverse(): T[]; toReversed(): T[]; concat(): T[]; with(): T[]
  values(): IterableIterator<T>; entries(): IterableIterator<[number, T]>; keys(): IterableIterator<number>
  join(): string; length: number
  flat: 0; fill: 0; copyWithin: 0; includes: 0; indexOf: 0; lastIndexOf: 0; toString: 0; toLocaleString: 0
}
export type ReadonlyArray<T> = Array<T>
export declare const Array: {
  new <T>(): T[]
  from<T>(items: Iterable<T>): T[]
  from<T, U>(items: Iterable<T>, change: Visit<T, U>): U[]
  of<T>(...items: T[]): T[]
}

export declare class Set<T> {
  constructor(items?: Iterable<T>)
  [Symbol.iterator](): Iterable<T>
  add(item: T): this; forEach(visit: (item: T) => 0): void
  values(): IterableIterator<T>; keys(): IterableIterator<T>; entries(): IterableIterator<[T, T]>
  has: 0; delete: 0; clear: 0; size: number
}
export type ReadonlySet<T> = Set<T>

export declare class Map<K, V> {
  constructor(entries?: Iterable<[K, V]>)
  [Symbol.iterator](): Iterable<[K, V]>
  get(key: K): V; set(key: K, value: V): this; forEach(visit: (value: V, key: K) => 0): void
  keys(): IterableIterator<K>; values(): IterableIterator<V>; entries(): IterableIterator<[K, V]>
  has: 0; delete: 0; clear: 0; size: number
}
export type ReadonlyMap<K, V> = Map<K, V>
export declare class WeakMap<K, V> extends Map<K, V> {}
export declare class WeakRef<T> { constructor(target: T); deref(): T }

export interface PromiseLike<T> { then<U>(next: (value: T) => U): Promise<Awaited<U>> }
export declare class Promise<T> {
  static resolve<U>(value: U): Promise<Awaited<U>>
  static all<U>(values: Iterable<U>): Promise<Awaited<U>[]>
  static race<U>(values: Iterable<U>): Promise<Awaited<U>>
  then<U>(next: (value: T) => U): Promise<Awaited<U>>
  catch<U>(mend: (reason: any) => U): Promise<T | Awaited<U>>
  finally(): Promise<T>
}

export declare const Object: {
  freeze<T>(value: T): T
  seal<T>(value: T): T
  assign<T, U>(target: T, source: U): U & T
  assign<T, U, V>(target: T, source: U, last: V): V & U & T
  values<T>(record: Record<string, T>): T[]
  entries<T>(record: Record<string, T>): [string, T][]
  keys(): string[]
}
export declare function structuredClone<T>(value: T): T
export declare const Proxy: { new <T>(target: T, handler: any): T }

export interface Function<F> {
  bind(): F; call(): ReturnType<F>; apply(): ReturnType<F>; name: string; length: number; toString: 0
}
export interface Boolean { toString: 0; valueOf: 0; description: 0 }
export interface Number { toString: 0; valueOf: 0; toFixed: 0; toPrecision: 0; toExponential: 0; toLocaleString: 0 }
export interface String {
  length: number; split(): string[]; trim(): string; slice(): string; replace(): string; toLowerCase(): string
  at: 0; charAt: 0; charCodeAt: 0; codePointAt: 0; concat: 0; endsWith: 0; includes: 0; indexOf: 0; lastIndexOf: 0
  localeCompare: 0; match: 0; matchAll: 0; normalize: 0; padEnd: 0; padStart: 0; repeat: 0; replaceAll: 0; search: 0
  startsWith: 0; substr: 0; substring: 0; toLocaleLowerCase: 0; toLocaleUpperCase: 0; toUpperCase: 0; trimEnd: 0
  trimStart: 0; toString: 0; valueOf: 0
}
`

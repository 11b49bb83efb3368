import { describe, expect, test } from 'vitest'
import { buildGraph, crossFileEdges } from '../Support/BuildGraph.ts'
import { markedCalls } from '../Support/MarkedCalls.ts'

const mod = { 'go.mod': 'module example.com/app\n' }
const store = `package store
type Item struct{ Owner *User }
func (i *Item) Save() error { return nil }
func (i Item) String() string { return "" }
type User struct{}
func (User) Save() {}
func New() *Item { return nil }
func Load() (*Item, User, error) { return nil, User{}, nil }
`
const using = (body) => ({
  ...mod,
  'store/store.go': store,
  'main.go': `package main\nimport ("bytes"; "example.com/app/store")\n${body}\n`,
})

const cases = {
  'a package across files, by alias, dot and a name unlike its folder': {
    ...mod,
    'a/one.go': 'package a\nfunc One() { two() } // -> two\n',
    'a/two.go': 'package a\nfunc two() {}\n',
    'b/b.go': 'package b\nfunc Dotted() {}\nfunc two() {}\n',
    'c-lib/c.go': 'package clib\nfunc One() {}\n',
    'main.go': `package main
      import (x "example.com/app/a"; . "example.com/app/b"; "example.com/app/c-lib"; "other.org/a")
      func main() {
        x.One() // -> a/one.go:One
        Dotted() // -> Dotted
        clib.One() // -> c-lib/c.go:One
        a.One()
      }`,
  },
  'receivers, results and fields': using(`func f(p *store.Item, u store.User) {
      p.Save() // -> Item.Save
      u.Save() // -> User.Save
      p.Owner.Save() // -> User.Save
      store.New().Save() // -> New Item.Save
      i, who, _ := store.Load() // -> Load
      i.Save() // -> Item.Save
      who.Save() // -> User.Save
      (&store.Item{}).Save() // -> Item.Save
      new(store.User).Save() // -> User.Save
      (*store.Item).Save(p) // -> Item.Save
    }`),
  'nothing on a standard or unknown type, or through a local': using(`func Save() {}
    func f(b bytes.Buffer, e error) {
      b.String()
      bytes.NewBuffer(nil).Save()
      Save := func() {}
      Save()
      g := store.New
      g()
      store := b
      store.New()
    }`),
  'containers, assertions and switches': using(`type Users map[*store.Item][]store.User
    func f(all Users, c chan store.User, x interface{}, rest ...store.Item) {
      for k, list := range all {
        k.Save() // -> Item.Save
        append(list[1:], list[0])[0].Save() // -> User.Save
      }
      for u := range c { u.Save() } // -> User.Save
      if u, ok := <-c; ok { u.Save() } // -> User.Save
      if i, ok := x.(*store.Item); ok { i.Save() } // -> Item.Save
      rest[0].Save() // -> Item.Save
      switch v := x.(type) {
      case store.User: v.Save() // -> User.Save
      case *store.Item, bytes.Buffer: v.Save()
      }
      for _, row := range []struct{ u store.User }{{}} { row.u.Save() } // -> User.Save
    }`),
  'the shallowest embedded member': using(`type Deep struct{ store.User }
    type Both struct { Deep; *store.Item }
    type Own struct{ Both }
    func (Own) Save() {}
    type Hidden struct { Both; bytes.Buffer }
    func f(b Both, o Own, h Hidden) {
      b.Save() // -> Item.Save
      b.Deep.Save() // -> User.Save
      o.Save() // -> Own.Save
      o.String() // -> Item.String
      h.String()
    }`),
  'conversions, which are no calls': using(`type ID int
    func (ID) Save() {}
    const ( First ID = iota; Second
    )
    type Copy store.Item
    type Same = store.User
    var handlers []func(int)
    func f(i int, s Same) {
      ID(1).Save() // -> ID.Save
      (Second + 1).Save() // -> ID.Save
      (*Copy)(nil).Owner.Save() // -> User.Save
      s.Save() // -> User.Save
      handlers[i](1)
    }`),
  generics: using(`type Box[T any] struct{ v T }
    func (b *Box[V]) Get() V { return b.v }
    func First[T any](all []T) T { return all[0] }
    func Zero[T any](n int) (t T) { return }
    type Saver interface{ Save() }
    func f[S Saver](b Box[store.Item], us []store.User, s S) {
      b.Get().Save() // -> Box.Get Item.Save
      First(us).Save() // -> First User.Save
      Zero[store.User](1).Save() // -> Zero User.Save
      s.Save() // -> Saver.Save
    }`),
  'go.work and replace': {
    'go.work': 'go 1.21\nuse (\n  ./app // the program\n  ./lib\n)\n',
    'app/go.mod': 'module x.org/app\nreplace (\n x.org/fork v1.0.0 => ../fork\n x.org/gone => y.org/gone v1.0.0\n)\n',
    'lib/go.mod': 'module x.org/lib/v2\n',
    'lib/lib.go': 'package lib\nfunc F() {}\n',
    'old/go.mod': 'module x.org/lib/v2\n',
    'old/lib.go': 'package lib\nfunc F() {}\n',
    'fork/sub/sub.go': 'package sub\nfunc F() {}\n',
    'gone/go.mod': 'module x.org/gone\n',
    'gone/gone.go': 'package gone\nfunc F() {}\n',
    'app/main.go': `package main
      import ("x.org/lib/v2"; "x.org/fork/sub"; "x.org/gone")
      func main() {
        lib.F() // -> lib/lib.go:F
        sub.F() // -> fork/sub/sub.go:F
        gone.F()
      }`,
  },
  'the standard library as a workspace': {
    'src/go.mod': 'module std\n',
    'src/strings/s.go': 'package strings\nfunc Trim() {}\n',
    'src/fmt/f.go': 'package fmt\nimport "strings"\nfunc f() { strings.Trim() } // -> Trim\n',
  },
  'external tests and ignored scripts': {
    ...mod,
    'a/a.go': 'package a\nfunc F() { helper() }\n',
    'a/export_test.go': 'package a\nfunc Inner() {}\nfunc helper() {}\n',
    'a/gen.go': '//go:build ignore\n\npackage main\nfunc F() {}\n',
    'a/a_test.go': `package a_test
      import "example.com/app/a"
      func F() {}
      func TestF() {
        a.F(); a.Inner() // -> a/a.go:F Inner
        F() // -> a/a_test.go:F
      }`,
  },
}

describe('Go calls', { timeout: 30_000 }, () => {
  test.each(Object.entries(cases))('%s', async (_, files) => {
    const { found, marked } = await markedCalls(files)
    expect(found).toEqual(marked)
  })

  test('go to the variant that is built with the caller', async () => {
    const twin = 'package p\nfunc open() {}\nfunc (File) Close() {}\n'
    const { graph, found, marked } = await markedCalls({
      'any.go':
        'package p\ntype File int\nfunc f(x File) { open(); x.Close() } // -> unix.go:open unix.go:File.Close\n',
      'a_windows.go': twin,
      'b_windows.go':
        'package p\nfunc g(x File) { open(); x.Close() } // -> a_windows.go:open a_windows.go:File.Close\n',
      'unix.go': `//go:build unix && !custom\n\n${twin}`,
      'custom.go': `// +build linux,custom darwin,custom\n\n${twin}`,
    })
    expect(found).toEqual(marked)
    const callers = graph.callers(graph.node('Symbol:a_windows.go:open'))
    expect(callers.map(({ edge, via }) => [edge.from.name, via])).toEqual([
      ['g', undefined],
      ['f', 'alias'],
    ])
  })

  test('reach a method through an interface that its type satisfies', async () => {
    const { graph } = await buildGraph({
      'i.go': `package p
        type Reader interface{ Read(p []byte) error }
        type Closer interface{ Reader; Close() }
        func read(r Reader) { r.Read(nil) }
        func drain(c Closer) { c.Read(nil) }`,
      't.go': `package p
        type A struct{}; type B struct{}; type C struct{}; type base struct{}
        func (A) Read(buffer []uint8) (err error) { return }
        func (B) Read(p string) error { return nil }
        type D struct{ base }
        func (base) Close() {}
        func (*D) Read([]byte) error { return nil }`,
    })
    const callers = (type) => graph.callers(graph.node(`Symbol:t.go:${type}.Read`)).map(({ edge }) => edge.from.name)
    expect(['A', 'B', 'D'].map(callers)).toEqual([['read'], [], ['read', 'drain']])
  })
})

describe('Go files', { timeout: 30_000 }, () => {
  test('give symbols, docs and tests', async () => {
    const { graph } = await buildGraph({
      'a.go':
        '// Package a adds.\npackage a\n\n// Sum is a total.\ntype Sum struct {\n\t// N counts.\n\tN int `json:"n"`\n}\n\nfunc (s Sum) Add() {}\nfunc TestNot() {}\n',
      'a_test.go': 'package a\nfunc TestAdd(t *T) { Sum{}.Add() }\nfunc Testify() {}\nfunc TestMain(m *M) {}\n',
    })
    const nodes = graph.files().flatMap((file) => file.nodes.map(({ id, signature, doc }) => [id, signature, doc]))
    expect(nodes).toEqual([
      ['Symbol:a.go:Sum', 'type Sum struct', 'Sum is a total.'],
      ['Symbol:a.go:Sum.Add', 'func (s Sum) Add()', ''],
      ['Symbol:a.go:TestNot', 'func TestNot()', ''],
      ['Symbol:a.go:Sum.N', 'N int', 'N counts.'],
      ['Test:a_test.go:TestAdd', 'func TestAdd(t *T)', ''],
      ['Symbol:a_test.go:Testify', 'func Testify()', ''],
      ['Symbol:a_test.go:TestMain', 'func TestMain(m *M)', ''],
    ])
    expect(graph.file('a.go').node.doc).toBe('Package a adds.')
    expect(crossFileEdges(graph, 'tests')).toEqual(['a_test.go -> a.go#Sum.Add'])
  })

  test('report a broken import, manifest and body, and keep the rest', async () => {
    const { graph } = await buildGraph({
      ...mod,
      'sub/go.mod': 'go 1.21\n',
      'a.go': 'package a\nimport ("fmt"; "example.com/app/gone")\nfunc A() { x := := 1 }\nfunc B() { C() }\n',
      'c.go': 'package a\nfunc C() {}',
    })
    expect(graph.unresolvedImports(graph.file('a.go'))).toEqual([{ specifier: 'example.com/app/gone', line: 2 }])
    expect(graph.manifestProblems()).toEqual([{ path: 'sub/go.mod', problem: 'it has no module line' }])
    expect(graph.files().map(({ facts }) => facts.syntaxError?.line)).toEqual([3, undefined])
    expect(crossFileEdges(graph)).toEqual(['a.go -> c.go#C'])
  })

  test('keep no terms for a table of literals', async () => {
    const { graph } = await buildGraph({ 'a.go': `package a\nvar t = []Row{\n${'{a: 1, b: "x"},\n'.repeat(5000)}}\n` })
    expect(graph.file('a.go').facts.code.length).toBeLessThan(100)
  })
})

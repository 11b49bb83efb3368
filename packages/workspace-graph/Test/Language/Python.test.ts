import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { python } from '../../Source/Language/Python/Python.ts'
import { buildGraph, crossFileEdges, graphOfFolder } from '../Support/BuildGraph.ts'
import { markedCalls } from '../Support/MarkedCalls.ts'

const store = `
class Store:
    def save(self): ...
    def append(self, item): ...
    def copy(self): return self
    def __enter__(self): return Cursor()  # -> Cursor
class Cursor:
    def save(self): ...
`

const cases: Record<string, Record<string, string>> = {
  'a local that an inner function rebinds': {
    'use.py': `
class One:
    def run(self): ...
class Other:
    def run(self): ...
def outer():
    kept, swapped = One(), One()  # -> One
    def swap():
        nonlocal swapped
        swapped = Other()  # -> Other
    swap()  # -> outer.swap
    kept.run()  # -> One.run
    swapped.run()
`,
  },
  'absolute, relative and aliased imports': {
    'app/__init__.py': '',
    'app/text.py': 'def slug(): ...\ndef wrap(): ...',
    'app/web/__init__.py': '',
    'app/web/views.py': `
import app.text
import app.text as t
from app import text as words
from ..text import slug, wrap as fold
from .. import text
app.text.slug()  # -> slug
t.wrap()  # -> wrap
words.slug(), text.wrap()  # -> slug wrap
slug(), fold()  # -> slug wrap
def late():
    from app.text import wrap
    wrap()  # -> wrap
def shadowed(slug):
    slug()
    [fold() for fold in slug]
`,
  },
  'an option of a union that lacks a method may be a subclass that has it': {
    'order.py': `
class Term: ...
class Field(Term):
    def asc(self): ...
class OrderBy:
    def asc(self): ...
    def reverse(self): ...
def order(item: Term | OrderBy, given: OrderBy | None):
    if not isinstance(item, OrderBy):
        item.asc()
    if not isinstance(item, Term):
        item.reverse()  # -> OrderBy.reverse
    given.asc()  # -> OrderBy.asc
`,
  },
  're-exports, star imports and __all__': {
    'lib/__init__.py':
      'from .a import one as first\nfrom .a import *\nfrom lib.b import *\nfrom os.path import *\nfrom . import c',
    'lib/a.py': 'def one(): ...\ndef two(): ...\ndef _hidden(): ...',
    'lib/b.py': '__all__ = ["three"]\ndef two(): ...\ndef three(): ...',
    'lib/c.py': 'def four(): ...',
    'main.py': `
import lib
from lib import *
lib.first(), lib.c.four()  # -> one four
two(), three()  # -> lib/a.py:two lib/b.py:three
_hidden()
`,
  },
  'src layouts, sibling projects and namespace packages': {
    'one/pyproject.toml': '',
    'one/src/shop/__init__.py': 'def open_shop(): ...',
    'one/src/space/deep/part.py': 'def piece(): ...',
    'one/tests/json.py': 'def loads(): ...',
    'two/pyproject.toml': '[tool.setuptools.packages.find]\nwhere = ["lib"]',
    'two/lib/till/__init__.py': 'def ring(): ...',
    'one/tests/test_shop.py': `
import json, shop, till
from space.deep import part
shop.open_shop(), till.ring(), part.piece()  # -> open_shop ring piece
json.loads()
`,
  },
  'self, cls, super() and the method resolution order': {
    'base.py': `
class Root:
    def run(self): ...
    def stop(self): ...
    @classmethod
    def make(cls): return cls()
class Left(Root): ...
class Right(Root):
    def run(self): ...
`,
    'main.py': `
import threading
from base import Left, Right
class Both(Left, Right):
    def stop(self):
        self.run()  # -> Right.run
        super().stop()  # -> Root.stop
        super(Both, self).run()  # -> Right.run
        type(self).make()  # -> Root.make
    @staticmethod
    def plain(self):
        self.run()
Both.make().stop()  # -> Root.make Both.stop
class Hidden(threading.Thread, Right): ...
class Shown(Right, threading.Thread): ...
Hidden().run()  # -> Hidden
Shown().run()  # -> Shown Right.run
`,
  },
  'constructed and annotated receivers': {
    'store.py': store,
    'main.py': `
import typing as t
from contextlib import contextmanager
from store import Store, Cursor
T = t.TypeVar("T")
class Box(t.Generic[T]):
    def get(self) -> T: ...
class Service:
    def __init__(self, cursor: "Cursor | None"):
        self.store = Store()  # -> Store
        self.cursor = cursor
    @property
    def current(self): return self.store
    def go(self):
        self.store.save(), self.cursor.save()  # -> Store.save Cursor.save
        self.current.copy().save()  # -> Store.copy Store.save
@contextmanager
def opened():
    yield Store()  # -> Store
async def fetch() -> Store: ...
async def use(a: t.Optional[Store], b: dict[str, Cursor], c: Box[Store], d: t.List[Store], e: type[Store]):
    a.save()  # -> Store.save
    for _, each in b.items(): each.save()  # -> Cursor.save
    c.get().save()  # -> Box.get Store.save
    d[0].save()  # -> Store.save
    e().save()  # -> Store.save
    with a as cursor: cursor.save()  # -> Cursor.save
    with opened() as store: store.save()  # -> opened Store.save
    (await fetch()).save()  # -> fetch Store.save
`,
  },
  'a method of the same name on an unrelated, standard or unknown type': {
    'store.py': store,
    'main.py': `
import collections, pickle
from store import Store, Cursor
def use(anything, stores: list[Store], text: str):
    Cursor().save()  # -> Cursor Cursor.save
    anything.save()
    stores.append(1), [].append(1), {}.copy(), text.copy()
    collections.deque().append(1), pickle.Pickler().save()
`,
  },
  'the binding that reaches each use': {
    'store.py': store,
    'main.py': `
from store import Store, Cursor
def use(flag, thing):
    it = Store()  # -> Store
    it = it.copy()  # -> Store.copy
    it.save()  # -> Store.save
    if flag:
        it = Cursor()  # -> Cursor
        it.save()  # -> Cursor.save
    it.save()
    other = Store()  # -> Store
    while flag:
        other.save()
        other = thing
    if not isinstance(thing, Cursor):
        thing.save()
        return
    thing.save()  # -> Cursor.save
def captured():
    it = Store()  # -> Store
    def inner(): it.save()
    it = Cursor()  # -> Cursor
def matched(thing):
    match thing:
        case Cursor(): thing.save()  # -> Cursor.save
        case [Store]: Store()
`,
  },
  'decorators, descriptors and rival imports': {
    'store.py': store,
    'slow.py': 'def parse(): ...',
    'fast.py': 'def parse(): ...\ndef extra(): ...',
    'main.py': `
from store import Store, Cursor
try:
    from fast import parse, extra
except ImportError:
    from slow import parse
    extra = None
def task(function): ...
@task  # -> task
def job(): return Store()  # -> Store
class Field:
    def __get__(self, owner, kind) -> Cursor: ...
    def save(self): ...
class Model:
    field = Field()  # -> Field
job().save()  # -> job
Model().field.save()  # -> Model Cursor.save
parse(), extra()  # -> extra
`,
  },
}

describe('Python', { timeout: 60_000 }, () => {
  test.for(Object.keys(cases))('%s', async (name) => {
    const { found, marked } = await markedCalls(cases[name]!)
    expect(found).toEqual(marked)
  })

  test('a root that is itself a package', async () => {
    const root = join((await buildGraph({})).root, 'shop')
    mkdirSync(root)
    writeFileSync(join(root, '__init__.py'), '')
    writeFileSync(join(root, 'a.py'), 'def f(): ...')
    writeFileSync(join(root, 'b.py'), 'from shop.a import f\nf()')
    expect(crossFileEdges((await graphOfFolder(root)).graph)).toEqual(['b.py -> a.py#f'])
  })

  test('imports lead to submodules, and a broken one is reported', async () => {
    const { graph } = await buildGraph({
      'p/__init__.py': 'NAME = 1',
      'p/a.py': '',
      'p/b.py': 'import os\nfrom p import a, NAME\nfrom .gone import x',
    })
    expect(crossFileEdges(graph, 'imports')).toEqual(['p/b.py -> p/__init__.py', 'p/b.py -> p/a.py'])
    expect(graph.unresolvedImports(graph.file('p/b.py')!)).toEqual([{ specifier: '.gone', line: 3 }])
  })

  test('docstrings, spans and signatures', async () => {
    const { graph } = await buildGraph({
      'a.py':
        '"""Billing."""\nclass A:\n    @other\n    def pay(self, n: int) -> None:\n        """Takes payment\n        once.\n\n        More."""\n\n# end\n',
    })
    const pay = graph.node('Symbol:a.py:A.pay')!
    expect(graph.file('a.py')!.node.doc).toBe('Billing.')
    expect([pay.doc, pay.signature]).toEqual(['Takes payment once.', 'def pay(self, n: int) -> None'])
    expect([pay.startLine, pay.endLine, pay.docBlock?.startLine]).toEqual([3, 8, 5])
  })

  test('pytest and unittest tests', async () => {
    const { graph } = await buildGraph({
      'a.py': 'def f(): ...\ndef test_connection(): ...',
      'test_a.py': 'from a import f\ndef helper(): ...\ndef test_f(): f()\nclass TestF:\n    def test_again(self): f()',
      'checks.py': 'import unittest, a\nclass Case(unittest.TestCase):\n    def test_it(self): a.f()',
    })
    const testers = graph.incoming(graph.node('Symbol:a.py:f')!).filter(({ kind }) => kind === 'tests')
    expect(testers.map(({ from }) => from.id)).toEqual([
      'Test:checks.py:Case > test_it',
      'Test:test_a.py:test_f',
      'Test:test_a.py:TestF > test_again',
    ])
    expect(graph.node('Symbol:a.py:test_connection')).toBeDefined()
  })

  test('callers include aliased imports and overridden methods, and unproved calls are counted', async () => {
    const { graph } = await buildGraph({
      'a.py': 'class A:\n    def m(self): ...\nclass B(A):\n    def m(self): ...\ndef f(): ...',
      'b.py': 'from a import A, f as g\ndef use(a: A, other):\n    a.m(), other.m(), g()',
    })
    expect(graph.callers(graph.node('Symbol:a.py:B.m')!).map(({ via }) => via)).toEqual(['interface'])
    expect(graph.callers(graph.node('Symbol:a.py:f')!)).toHaveLength(1)
    expect(graph.unresolvedCalls('m')).toHaveLength(1)
  })

  test('a file cut off anywhere is read as far as it goes', async () => {
    const extract = await python.loadExtractor()
    const text = Object.values(cases)
      .map((files) => files['main.py'] ?? '')
      .join('')
    for (let end = 0; end < text.length; end += 41)
      expect(extract(text.slice(0, end), 'a.py').lineCount).toBeGreaterThan(0)
    const broken = extract('def kept(): ...\ndef broken(:\n', 'a.py')
    expect([broken.syntaxError?.line, broken.declarations[0]?.name]).toEqual([2, 'kept'])
    expect(extract(python.prelude!.text, 'a.pyi').syntaxError).toBeUndefined()
  })
})

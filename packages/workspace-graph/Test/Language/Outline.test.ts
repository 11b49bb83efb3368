import { describe, expect, test } from 'vitest'
import { buildGraph, crossFileEdges } from '../Support/BuildGraph.ts'

async function outline(path, text, others = {}) {
  const { graph } = await buildGraph({ [path]: text, ...others })
  const { nodes, language, facts } = graph.file(path)
  expect([language.resolvesCalls, facts.syntaxError, graph.link().calls]).toEqual([false, undefined, 0])
  return {
    symbols: nodes.map(({ form, qualifiedName, doc }) => `${form} ${qualifiedName}${doc && `: ${doc}`}`),
    includes: crossFileEdges(graph, 'imports').map((edge) => edge.split(' -> ')[1]),
  }
}

describe('languages with definitions only', { timeout: 60_000 }, () => {
  test('C', async () => {
    const text = `#include "near.h"
      #include <lib/api.h>
      #include <stdio.h>
      #include "twice.h"
      #ifndef GUARD
      #define GUARD
      #define MAX(a) a
      /* A point. */
      typedef struct { int x, *y; void (*draw)(int); } Point;
      /** Adds. */
      static int *add(int a) { return add(a); }
      int total = 1;
      #endif\n`
    const others = { 'src/a/near.h': '', 'include/lib/api.h': '', 'src/stdio.h': '', 'src/twice.h': '', 'twice.h': '' }
    expect(await outline('src/a/a.c', text, others)).toEqual({
      symbols: [
        'macro MAX',
        'struct Point: A point.',
        'property Point.x',
        'property Point.y',
        'property Point.draw',
        'function add: Adds.',
        'variable total',
      ],
      includes: ['include/lib/api.h', 'src/a/near.h'],
    })
  })

  test('C++', async () => {
    const text = `namespace n {
      /// Holds one.
      template <class T> class Box { public: Box(); T &get() const; bool operator<(Box b); friend void z(); };
      enum class E { A };
      }
      template <class T> T &n::Box<T>::get() const {}
      TEST(A, B) {}\n`
    expect((await outline('a.cpp', text)).symbols).toEqual([
      'namespace n',
      'class n.Box: Holds one.',
      'constructor n.Box.Box',
      'method n.Box.get',
      'method n.Box.operator<',
      'enum n.E',
      'property n.E.A',
      'method n.Box.get',
    ])
  })

  test('C#', async () => {
    const text = `namespace N {
      /// <summary>
      /// Adds.
      /// </summary>
      [Serializable]
      public class A { int x, y; public int P { get; } A() {} void M() { M(); } }
      }`
    expect((await outline('A.cs', text)).symbols).toEqual([
      'namespace N',
      'class N.A: Adds.',
      'property N.A.x',
      'property N.A.y',
      'property N.A.P',
      'constructor N.A.A',
      'method N.A.M',
    ])
  })

  test('Ruby', async () => {
    const text = `require 'json'
      require 'gem/b'
      require_relative 'c'
      require_relative "d#{x}"
      module M
        # Adds.
        class A < B
          LIMIT = 1
          attr_reader :size
          # Makes one.
          def self.make; end
          private def hide; end
        end
      end\n`
    expect(await outline('lib/a.rb', text, { 'lib/gem/b.rb': '', 'lib/c.rb': '', 'lib/d.rb': '' })).toEqual({
      symbols: [
        'namespace M',
        'class M.A: Adds.',
        'variable M.A.LIMIT',
        'property M.A.size',
        'method M.A.make: Makes one.',
        'method M.A.hide',
      ],
      includes: ['lib/c.rb', 'lib/gem/b.rb'],
    })
  })

  test('macros that bend the syntax of C and C++', async () => {
    const text = `#ifdef __cplusplus
extern "C" {
#endif
__BEGIN_DECLS
/** Opens. */
API_EXPORT int WINAPI
open(void);
extern FILE *reopen(const char *path) __THROW __nonnull ((1));
static HANDLE current(void);
enum Mode {
  ONLY_MODE
};
class API_EXPORT Door : public Base {
  Q_OBJECT
public:
  void shut() const NO_THROW;
};
#ifdef __cplusplus
}
#endif
`
    expect((await outline('a.h', text)).symbols).toEqual([
      'function open: Opens.',
      'function reopen',
      'function current',
      'enum Mode',
      'property Mode.ONLY_MODE',
      'class Door',
      'method Door.shut',
    ])
    const { graph } = await buildGraph({ 'b.c': 'int kept(void);\nint broken( {\n' })
    expect(graph.file('b.c').facts.syntaxError).toEqual({ line: 2, message: expect.stringContaining('or a macro') })
  })

  test('PHP', async () => {
    const text = `<?php
      require_once __DIR__ . '/../b.php';
      include($dir . 'c.php');
      /** Adds. */
      class A { const MAX = 1; public $size; function __construct() {} private function f() { g(); } }
      function g() {}\n`
    expect(await outline('src/a.php', text, { 'b.php': '', 'src/c.php': '' })).toEqual({
      symbols: [
        'class A: Adds.',
        'property A.MAX',
        'property A.size',
        'constructor A.__construct',
        'method A.f',
        'function g',
      ],
      includes: ['b.php'],
    })
  })
})

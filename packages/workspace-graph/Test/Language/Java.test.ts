import { describe, expect, test } from 'vitest'
import { buildGraph, crossFileEdges } from '../Support/BuildGraph.ts'
import { markedCalls } from '../Support/MarkedCalls.ts'

const model = {
  'm/Item.java': `package m;
    public class Item {
      public User owner;
      public void add() {}
      public User owner() { return owner; }
      public static Item make() { return null; }
      public static class Part { public void add() {} }
    }`,
  'm/User.java': 'package m; public class User { public void add() {} public static void make(int n) {} }',
}
const using = (body) => ({ ...model, 'app/App.java': `package app; import m.*; import java.util.*;\n${body}` })

const cases = {
  'single, wildcard and static imports, and the own package': {
    ...model,
    'app/User.java': 'package app; class User { void add() {} }',
    'app/Item.java': 'package app; class Item { void add() {} }',
    'app/A.java': `package app; import m.*; import m.Item; import m.Item.Part; import static m.Item.make;
      class A { void f(Item i, User u, Part p, m.User full) {
        i.add(); // -> m/Item.java:Item.add
        u.add(); // -> app/User.java:User.add
        p.add(); // -> Item.Part.add
        full.add(); // -> m/User.java:User.add
        make(); // -> Item.make
        m.User.make(1); // -> User.make
      } }`,
    'app/B.java': `package app; import static m.Item.*; import static m.User.*; import static org.junit.Assert.*;
      class B { void f() { make(1); fail(); } } // -> User.make`,
  },
  'fields, parameters, locals and results': using(`class App { Item item; void f(User[] users, Object o) {
      item.add(); // -> Item.add
      this.item.owner.add(); // -> User.add
      Item.make().owner().add(); // -> Item.make Item.owner#2 User.add
      var made = new Item.Part(); // -> Item.Part
      made.add(); // -> Item.Part.add
      { User item = users[0]; item.add(); } // -> User.add
      for (var u : users) u.add(); // -> User.add
      ((User) o).add(); // -> User.add
      if (o instanceof User item) item.add(); // -> User.add
      item.add(); // -> Item.add
    } }`),
  'nothing on a standard or outside type': using(`class App { void add() {} void f(List<Item> l, org.x.Item i) {
      l.add(null);
      i.add();
      i.next().add();
      new Thread() { public void run() { add(); } };
      new Runnable() { public void run() { add(); } }; // -> App.add
    } }`),
  'standard containers and lambdas': using(`interface Visitor<T> { void visit(T t); }
    class App { void each(Visitor<User> v) {} void f(List<Item> l, Map<String, User> m) {
      l.get(0).add(); // -> Item.add
      for (var e : m.entrySet()) e.getValue().add(); // -> User.add
      l.stream().map(i -> i.owner()).forEach(u -> u.add()); // -> Item.owner#2 User.add
      l.stream().map(Item::owner).findFirst().get().add(); // -> User.add
      each(u -> u.add()); // -> App.each User.add
    } }`),
  inheritance: {
    ...using(`class App extends Base<User> implements Named {
      App() { super(1); } // -> Base
      public void add() {
        super.add(); // -> Item.add
        add(); // -> App.add
        owner.add(); // -> User.add
        get().add(); // -> Base.get User.add
        name(); // -> Named.name
        new Part().add(); // -> Item.Part Item.Part.add
      }
      void secret() {}
      class Inner extends Base<Item> { void f() {
        add(); // -> Item.add
        App.this.add(); // -> App.add
        secret(); // -> App.secret
      } }
    }`),
    'app/Base.java':
      'package app; class Base<T> extends m.Item { Base(int n) {} T get() { return null; } private void secret() {} }',
    'app/Named.java': 'package app; interface Named { default void name() {} }',
  },
  'overloads, by the types of the arguments': using(`class Sub extends Item {}
    class Top { void f(Sub s) {} void g(long n) {} }
    class App extends Top {
      void f(int n) {}
      void f(Object o) {}
      void f(Item i) {}
      void f(String s) {}
      void f(int... all) {}
      App g(int n) { return this; }
      App h(int n) { return this; }
      App h(String s) { return this; }
      void run(Item i, Sub s, char c, long big, Integer boxed, org.x.Thing thing) {
        f(c + 1); // -> App.f
        f(big); f(boxed); f(thing); // -> App.f#2
        f(i); // -> App.f#3
        f(s); // -> Top.f
        f(c + "x"); // -> App.f#4
        f(1, 2); f(new int[0]); f(); // -> App.f#5
        g(c); // -> App.g
        g(big * 2); // -> Top.g
        h(thing.get()).g(1); // -> App.g
      }
    }`),
  'overloads that take a function': using(`interface Source { String get(); }
    class App {
      void f(String s) {}
      void f(Source s) {}
      void f(Source... s) {}
      void run() {
        f("x"); // -> App.f
        f(() -> "x"); f(this::toString); // -> App.f#2
      }
    }`),
  'overloads that a base from outside may have': using(`class App extends java.io.OutputStream {
      @Override public void write(int b) {}
      void own(int b) {}
      void own(java.nio.Buffer b, int n) {}
      void own(Thread t, int n) {}
      void own(byte[] b, int n) {}
      void f(byte[] all, org.x.Thing thing) {
        own(all, 1); // -> App.own#4
        write(1); // -> App.write
        write(all); write(all, 0, 1); write(thing.get());
        own(thing.get()); // -> App.own
      }
    }`),
  'enums, records and generic methods': using(`enum Color { RED { void paint() {} }; void paint() {} }
    record Pair(Item left, User right) {}
    class App { <T> T same(T t) { return t; } <U extends User> void f(Pair p, U u) {
      Color.RED.paint(); Color.values()[0].paint(); // -> Color.paint
      p.right().add(); // -> Pair.right User.add
      same(p.left()).add(); // -> App.same Pair.left Item.add
      u.add(); // -> User.add
    } }`),
  'the nearest of two classes of one name': {
    'one/src/p/A.java': 'package p; class A { static void f() {} }',
    'two/src/p/A.java': 'package p; class A { static void f() {} }',
    'two/test/p/B.java': 'package p; class B { { A.f(); } } // -> two/src/p/A.java:A.f',
    'three/p/C.java': 'package p; class C { { A.f(); } }',
  },
  'classes that derive from each other': {
    'A.java': 'class A extends B { void f() { g(); new B().h(1); } } // -> B B.g',
    'B.java': 'class B extends A { void g() {} }',
  },
}

describe('Java calls', { timeout: 30_000 }, () => {
  test.each(Object.entries(cases))('%s', async (_, files) => {
    const { found, marked } = await markedCalls(files)
    expect(found).toEqual(marked)
  })

  test('reach the overload that overrides, and no other', async () => {
    const { graph } = await buildGraph({
      'I.java': 'interface I<T> { void put(int n); void put(T t); default void use(T t) { put(t); } }',
      'A.java': 'class A implements I<String> { public void put(String s) {} public void put(int n) {} }',
    })
    const callers = (name) =>
      graph.callers(graph.node(`Symbol:A.java:${name}`)).map(({ edge, via }) => [edge.to.id, via])
    expect(callers('A.put')).toEqual([['Symbol:I.java:I.put#2', 'interface']])
    expect(callers('A.put#2')).toEqual([])
  })
})

describe('Java files', { timeout: 30_000 }, () => {
  test('give symbols, docs, imports and tests', async () => {
    const { graph } = await buildGraph({
      'src/main/java/p/A.java':
        'package p;\n/** Adds.\n * @author x */\n@Deprecated\npublic class A {\n  // no doc\n  public static int f(int a) { return a; }\n}\n',
      'src/main/java/p/Other.java': 'package p; class Other {}',
      'src/test/java/q/ATest.java':
        'package q; import p.A; class ATest { @Test void adds() { A.f(1); } void help() {} }',
      'src/test/java/q/Old.java': 'package q; class Old extends TestCase { public void testIt() {} }',
    })
    const { nodes } = graph.file('src/main/java/p/A.java')
    expect(nodes.map(({ signature, doc, startLine }) => [signature, doc, startLine])).toEqual([
      ['public class A', 'Adds.', 4],
      ['public static int f(int a)', '', 7],
    ])
    const tests = graph.files().flatMap((file) => file.nodes.filter(({ kind }) => kind === 'Test'))
    expect(tests.map(({ name }) => name)).toEqual(['adds', 'testIt'])
    expect(crossFileEdges(graph, 'tests')).toEqual(['src/test/java/q/ATest.java -> src/main/java/p/A.java#A.f'])
    expect(crossFileEdges(graph, 'imports')).toEqual(['src/test/java/q/ATest.java -> src/main/java/p/A.java'])
  })

  test('keep what a syntax error leaves', async () => {
    const { graph } = await buildGraph({
      'A.java': 'class A {\n void f() { int = ; }\n void g() { B.h(); }\n}',
      'B.java': 'class B { static void h() {} }',
    })
    expect(graph.file('A.java').facts.syntaxError.line).toBe(2)
    expect(crossFileEdges(graph)).toEqual(['A.java -> B.java#B.h'])
  })
})

import type * as Ast from 'oxc-parser'
import { Space, type Term } from '../../../Facts/Term.ts'
import type { Entry } from '../../../Facts/TermWriter.ts'
import type { Declared, FileReader } from './FileReader.ts'
import { keyName } from './Syntax.ts'

type Keyed = Ast.Span & { key: Ast.Node; computed: boolean }

/** The members of one class, interface or literal. Overloads and a getter with its setter make one node. */
export class MemberTable {
  readonly entries: Entry[] = []
  private readonly file: FileReader
  private readonly nodes = new Map<string, number>()
  private overloads: Map<number, Term[]> | undefined
  private lastNode = -1

  constructor(file: FileReader) {
    this.file = file
  }

  /** A computed key is named by its text, which no lookup can ask for. */
  nameOf({ key, computed }: Keyed): string {
    return keyName(key, computed) ?? `[${this.file.source.excerpt(key.start, key.end)}]`
  }

  nodeOf(name: string): number | undefined {
    return this.nodes.get(name)
  }

  add(name: string, term: Term): void {
    this.entries.push({ name, space: Space.Value, term })
  }

  declare(at: Ast.Span, declared: Declared): number {
    const earlier = this.nodes.get(declared.name)
    if (earlier !== undefined && earlier === this.lastNode) this.file.stretch(earlier, at)
    if (earlier !== undefined) return earlier
    const declaration = this.file.declare(at, declared)
    this.nodes.set(declared.name, (this.lastNode = declaration))
    if (declared.form !== 'constructor') this.add(declared.name, this.file.facts.declared(declaration))
    return declaration
  }

  /** Gives a method, accessor or constructor its term, from one of its signatures. */
  sign(declaration: number, kind: string, signature: Term, hasBody: boolean): void {
    const { facts } = this.file
    const node = facts.declarations[declaration]!
    if (kind === 'get') node.term = facts.returned(signature)
    else if (kind === 'set') node.term ||= facts.parameter(signature, 0)
    else if (hasBody) node.term ||= signature
    else {
      const overloads = [...((this.overloads ??= new Map()).get(declaration) ?? []), signature]
      this.overloads.set(declaration, overloads)
      node.term = facts.intersection(overloads)
    }
  }
}

import { Role } from '../../Facts/Facts.ts'
import { FactsBuilder } from '../../Facts/FactsBuilder.ts'
import type { Term } from '../../Facts/Term.ts'
import type { Parse } from '../TreeSitter/Parser.ts'
import { Annotations } from './Annotations.ts'
import { Assignments } from './Assignments.ts'
import { Classes } from './Classes.ts'
import { Expressions } from './Expressions.ts'
import type { Frame } from './Frame.ts'
import { Functions } from './Functions.ts'
import { Imports } from './Imports.ts'
import { Names } from './Names.ts'
import { Statements } from './Statements.ts'

/** The parts that read one Python file, each of which may call on the others. */
export class Reader {
  readonly facts: FactsBuilder = new FactsBuilder()
  readonly names: Names = new Names(this.facts)
  readonly annotations: Annotations = new Annotations(this)
  readonly assignments: Assignments = new Assignments(this)
  readonly classes: Classes = new Classes(this)
  readonly expressions: Expressions = new Expressions(this)
  readonly functions: Functions = new Functions(this)
  readonly imports: Imports = new Imports(this)
  readonly statements: Statements = new Statements(this)
  readonly path: string
  readonly parse: Parse
  private readonly postponed: (() => void)[] = []

  constructor(path: string, parse: Parse) {
    this.path = path
    this.parse = parse
  }

  /** For bodies and annotations, which see names that are bound further down. */
  postpone(work: () => void): void {
    this.postponed.push(work)
  }

  catchUp(): void {
    for (const work of this.postponed) work()
    this.names.settleCaptures()
    this.classes.finish()
  }

  refer(term: Term, frame: Frame, line: number): void {
    this.facts.site(Role.Reference, frame.author, term, line)
  }
}

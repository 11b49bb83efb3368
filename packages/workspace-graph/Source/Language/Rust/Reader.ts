import { Role } from '../../Facts/Facts.ts'
import { FactsBuilder } from '../../Facts/FactsBuilder.ts'
import type { Term } from '../../Facts/Term.ts'
import type { Parse } from '../TreeSitter/Parser.ts'
import type { SourceText, SyntaxNode } from '../TreeSitter/SyntaxNode.ts'
import { DataTypes } from './DataTypes.ts'
import { Expressions } from './Expressions.ts'
import { Functions } from './Functions.ts'
import { Impls } from './Impls.ts'
import { Items } from './Items.ts'
import { Macros } from './Macros.ts'
import type { Namespace } from './Namespace.ts'
import type { Outline } from './Outline.ts'
import { Paths } from './Paths.ts'
import { Patterns } from './Patterns.ts'
import { Types } from './Types.ts'
import { Uses } from './Uses.ts'

const NESTING_LIMIT = 12

/** The parts that read one Rust file, each of which may call on the others. */
export class Reader {
  readonly facts: FactsBuilder = new FactsBuilder()
  readonly outline: Outline = { modules: [], exportsMacros: false }
  readonly dataTypes: DataTypes = new DataTypes(this)
  readonly expressions: Expressions = new Expressions(this)
  readonly functions: Functions = new Functions(this)
  readonly impls: Impls = new Impls(this)
  readonly items: Items = new Items(this)
  readonly macros: Macros = new Macros(this)
  readonly paths: Paths = new Paths(this)
  readonly patterns: Patterns = new Patterns(this)
  readonly types: Types = new Types(this)
  readonly uses: Uses = new Uses(this)
  private readonly parse: Parse
  private readonly fragments = new Map<SourceText, { linesBefore: number; depth: number }>()

  constructor(parse: Parse) {
    this.parse = parse
  }

  /** Parses text that starts on the same line as `node`, such as a macro's input. Undefined unless it is Rust. */
  fragment(text: string, node: SyntaxNode): SyntaxNode | undefined {
    const depth = (this.fragments.get(node.source)?.depth ?? 0) + 1
    if (depth > NESTING_LIMIT) return undefined
    const { root, syntaxError } = this.parse(text)
    if (syntaxError) return undefined
    this.fragments.set(root.source, { linesBefore: this.line(node) - 1, depth })
    return root
  }

  /** What to add to the lines of a node that may lie in a fragment. */
  linesBefore(node: SyntaxNode): number {
    return this.fragments.get(node.source)?.linesBefore ?? 0
  }

  line(node: SyntaxNode): number {
    return node.line + this.linesBefore(node)
  }

  refer(term: Term, node: SyntaxNode, scope: Namespace): Term {
    this.facts.site(Role.Reference, scope.author, term, this.line(node))
    return term
  }
}

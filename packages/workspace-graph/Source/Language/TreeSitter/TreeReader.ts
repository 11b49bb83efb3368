import type { Language as Grammar, Tree } from 'web-tree-sitter'
import { SyntaxNode, type SourceText } from './SyntaxNode.ts'

type CursorCall = (tree: number) => number

/**
 * The WASM module's own cursor functions. They act on the cursor that was last used, in place, whereas `TreeCursor`
 * copies it in and out around each call, which makes a walk three times dearer. They are no public interface, so the
 * version of web-tree-sitter is pinned and a test compares this reader with the public one.
 */
export interface CursorCalls {
  _ts_tree_cursor_current_node_type_id_wasm: CursorCall
  _ts_tree_cursor_current_field_id_wasm: CursorCall
  _ts_tree_cursor_start_index_wasm: CursorCall
  _ts_tree_cursor_end_index_wasm: CursorCall
  _ts_tree_cursor_goto_first_child_wasm: CursorCall
  _ts_tree_cursor_goto_next_sibling_wasm: CursorCall
  _ts_tree_cursor_goto_parent_wasm: CursorCall
  _ts_tree_cursor_delete_wasm: CursorCall
}

/** Nodes below this depth are left out, so that extractors may recurse freely. */
export const DEPTH_LIMIT = 800

const Reading = { Branch: 0, Leaf: 1, Comment: 2, Token: 3, Punctuation: 4 } as const
const PUNCTUATION = /^[()[\]{},;."'`\n]$/
const COMMENT = /^(line_|block_)?comment$/

/** Copies trees of one grammar into plain objects, in one pass. */
export class TreeReader {
  private readonly calls: CursorCalls
  private readonly types: readonly string[]
  private readonly roles: readonly string[]
  private readonly readings: readonly number[]

  constructor(calls: CursorCalls, grammar: Grammar, leaves: readonly string[]) {
    this.calls = calls
    // Property keys are interned, so comparing these with literals compares pointers.
    const interned = (name: string | null | undefined): string => Object.keys({ [name ?? '']: 0 })[0]!
    this.types = Array.from(grammar.types, interned)
    this.roles = Array.from(grammar.fields, interned)
    this.readings = this.types.map((type, id) => {
      if (!grammar.nodeTypeIsNamed(id)) return PUNCTUATION.test(type) ? Reading.Punctuation : Reading.Token
      if (COMMENT.test(type)) return Reading.Comment
      return leaves.includes(type) ? Reading.Leaf : Reading.Branch
    })
  }

  /** `cutAt` is the first node whose children were too deep to read. */
  read(tree: Tree, source: SourceText): { root: SyntaxNode; cutAt: SyntaxNode | undefined } {
    const { types, roles, readings } = this
    const {
      _ts_tree_cursor_current_node_type_id_wasm: typeId,
      _ts_tree_cursor_current_field_id_wasm: fieldId,
      _ts_tree_cursor_start_index_wasm: startOf,
      _ts_tree_cursor_end_index_wasm: endOf,
      _ts_tree_cursor_goto_first_child_wasm: descend,
      _ts_tree_cursor_goto_next_sibling_wasm: advance,
      _ts_tree_cursor_goto_parent_wasm: ascend,
    } = this.calls
    const handle = (tree as unknown as [number])[0]
    const cursor = tree.walk()
    const root = new SyntaxNode(source, undefined, cursor.nodeType, '', 0, source.text.length)
    let cutAt: SyntaxNode | undefined
    let parent = root
    let depth = descend(handle)
    while (depth > 0) {
      const id = typeId(handle)
      const reading = readings[id] ?? Reading.Branch
      if (reading === Reading.Token) parent.appendToken(types[id]!)
      else if (reading !== Reading.Punctuation) {
        const role = roles[fieldId(handle)]!
        const node = new SyntaxNode(source, parent, types[id] ?? 'ERROR', role, startOf(handle), endOf(handle))
        if (reading === Reading.Comment) source.comments.push(node)
        else parent.append(node)
        if (depth === DEPTH_LIMIT) cutAt ??= node
        else if (reading === Reading.Branch && descend(handle)) {
          parent = node
          depth++
          continue
        }
      }
      while (!advance(handle) && --depth > 0) {
        ascend(handle)
        parent = parent.parent!
      }
    }
    disown(cursor, this.calls, handle)
    return { root, cutAt }
  }
}

/** The cursor's stack moves as it grows. Frees it where it is now, and empties the wrapper's stale copy. */
function disown(cursor: ReturnType<Tree['walk']>, calls: CursorCalls, handle: number): void {
  calls._ts_tree_cursor_delete_wasm(handle)
  ;(cursor as unknown as { handles: number[] }).handles.fill(0)
  cursor.delete()
}

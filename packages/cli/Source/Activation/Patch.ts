import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
  type Document,
  type Node,
} from 'yaml'
import type { Part } from './Catalog.ts'
import { isExpression, YamlFile } from './YamlFile.ts'

/** Follows each value that `activate` adds, so that `deactivate` takes those and none of the user's. */
const mark = ' added by dsh-orient'

function marked<Value extends Node>(node: Value): Value {
  return Object.assign(node, { comment: mark })
}

function isBlank(node: unknown): boolean {
  return node == null || (isScalar(node) && node.value === null)
}

function joinComments(...comments: (string | null | undefined)[]): string | undefined {
  return comments.filter(Boolean).join('\n') || undefined
}

/** The user's comments on and inside a node. */
function commentsIn(...nodes: unknown[]): string | undefined {
  const comments: (string | null | undefined)[] = []
  for (const node of nodes.filter(isNode)) {
    visit(node, { Node: (_key, { commentBefore, comment }) => void comments.push(commentBefore, comment) })
  }
  return joinComments(...comments.filter((comment) => comment !== mark))
}

/** Gives `map[key]` a copy that no alias shares, so that an edit reaches one row alone. */
function unshare(document: Document, map: YAMLMap, key: string): void {
  const copyOf = (node: Node): Node => Object.assign(node.clone() as Node, { anchor: undefined })
  const value = map.get(key, true) as unknown
  if (isAlias(value)) return map.set(key, copyOf(value.resolve(document)!))
  if (!isNode(value) || !value.anchor) return
  visit(document, { Alias: (_key, alias) => (alias.resolve(document) === value ? copyOf(value) : undefined) })
}

/** A profile's `cordis.patch.yml`. */
export class Patch extends YamlFile {
  constructor(path: string) {
    super(path)
    const { contents } = this.document
    if (!isBlank(contents) && !isSeq(contents))
      throw new Error(`${path}: expected a list of rows, each starting with "- "`)
  }

  /**
   * Sets `enabled: true` where it takes effect: a row's `config` replaces all earlier ones, so the last one counts.
   * @param inherited - the config from the bundles, which a new `config` must repeat.
   * @returns whether anything changed. A `!!js` value is left as it is.
   */
  enable(part: Part, inherited?: YAMLMap): boolean {
    const before = String(this.document)
    const rows = this.#rowsOf(part)
    const switching = rows.findLast((row) => row.has('disabled'))
    if (switching) this.#flip(switching, 'disabled', false)

    const row = rows.findLast((candidate) => candidate.has('config')) ?? rows.at(-1) ?? this.#addRow(part)
    unshare(this.document, row, 'config')
    const given = row.get('config', true) as unknown
    if (isBlank(given)) {
      const config = new YAMLMap()
      config.commentBefore = commentsIn(given)
      for (const pair of inherited?.items ?? []) {
        if (String(pair.key) === 'enabled') continue
        config.add(pair.clone())
        const { value } = config.items.at(-1)!
        if (isScalar(value)) marked(value)
      }
      row.set('config', config)
    }
    const config = row.get('config', true) as unknown
    if (isMap(config)) {
      if (config.has('enabled')) this.#flip(config, 'enabled', true)
      else config.set('enabled', marked(new Scalar(true)))
    } else if (!isExpression(config)) {
      throw new Error(`${this.path}: the config of ${part.folder} must be a mapping, such as "enabled: true"`)
    }
    return String(this.document) !== before
  }

  /** Takes out what `enable` added, and turns an `enabled` of the user's to false. */
  disable(part: Part): boolean {
    const before = String(this.document)
    for (const row of this.#rowsOf(part)) {
      const config = row.get('config', true) as unknown
      if (!isMap(config)) continue
      const added = config.items.filter(({ value }) => isScalar(value) && value.comment?.split('\n')[0] === mark)
      const comments = commentsIn(...added.map(({ key }) => key))
      config.items = config.items.filter((pair) => !added.includes(pair))
      config.comment = joinComments(config.comment, comments)
      if (config.has('enabled') && !config.anchor) this.#flip(config, 'enabled', false)
      if (added.length === 0 || config.items.length > 0 || config.anchor) continue
      if (row.items.length === 2) this.#removeRow(row)
      else if (!commentsIn(config)) row.delete('config')
    }
    return String(this.document) !== before
  }

  #flip(map: YAMLMap, key: string, value: boolean): void {
    const old = map.get(key, true) as unknown
    if (isExpression(old) || (isAlias(old) ? old.resolve(this.document) : (old as Node | null))?.toJSON() === value)
      return
    unshare(this.document, map, key)
    map.set(key, Object.assign(new Scalar(value), { comment: isNode(old) ? old.comment : undefined }))
  }

  #rowsOf({ folder, name }: Part): YAMLMap[] {
    const rows = isSeq(this.document.contents) ? this.document.contents.items.filter(isMap) : []
    // The host skips a row that names another package.
    return rows.filter((row) => row.get('id') === folder && !row.has('insert') && (row.get('name') ?? name) === name)
  }

  #addRow({ folder }: Part): YAMLMap {
    const { contents } = this.document
    const rows = isSeq(contents) ? contents : Object.assign(new YAMLSeq(), { commentBefore: commentsIn(contents) })
    if (rows.items.length === 0) rows.flow = false
    const row = this.document.createNode({ id: folder }) as YAMLMap
    rows.add(row)
    this.document.contents = rows
    return row
  }

  #removeRow(row: YAMLMap): void {
    const rows = this.document.contents as YAMLSeq<Node>
    const at = rows.items.indexOf(row)
    rows.items.splice(at, 1)
    const next = rows.items[at]
    if (next) next.commentBefore = joinComments(commentsIn(row), next.commentBefore)
    else if (rows.items.length === 0) rows.commentBefore = joinComments(rows.commentBefore, commentsIn(row))
    else rows.comment = joinComments(commentsIn(row), rows.comment)
  }
}

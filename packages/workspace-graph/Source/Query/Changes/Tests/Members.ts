import type { GraphNode } from '../../../Interface/CodeGraph.ts'
import type { WorkspaceView } from '../../../Interface/WorkspaceView.ts'
import { isLocal } from '../../Nodes.ts'
import { folderOf } from '../../Paths.ts'
import { perFile, perRevision, perRevisionOf } from '../../Revision.ts'
import { ancestorsOf } from '../Suspects.ts'
import { isCallable, isComputed, isRegistered, verdictsOf } from './Loading.ts'

const WORKS_OUT_A_NAME = /\bthis\[|\bgetattr\((?:self|cls)(?:\.__class__)?,(?! *['"]\w+['"] *[,)])|\bgetattr\($/

/** What a member or a local belongs to. Some languages declare a method apart from its type. */
export function ownerOf({ graph }: WorkspaceView, node: GraphNode): GraphNode | undefined {
  if (node.parent && node.parent.kind !== 'File') return node.parent.form === 'namespace' ? undefined : node.parent
  if (node.qualifiedName === node.name) return undefined
  const types = graph.symbolsNamed(node.qualifiedName.split('.').at(-2)!)
  return (
    types.find(({ file }) => file === node.file) ??
    types.find(({ file }) => folderOf(file.path) === folderOf(node.file.path)) ??
    types[0]
  )
}

/** Whether a member runs only where code has its name. */
export function needsNaming(view: WorkspaceView, node: GraphNode, owner: GraphNode): boolean {
  if (!(isCallable(node) || isComputed(node)) || isLocal(node) || owner.form !== 'class' || isLocal(owner)) return false
  const { implicit, protocol } = node.file.language.changes ?? {}
  if (node.form === 'constructor' || implicit?.test(node.name) || protocol?.test(node.name)) return false
  return !isRegistered(view, node) && !mayBeCalledUnseen(view, owner) && !namedInTemplates(view).has(node.name)
}

/** Whether a method runs as a class is defined: a hook of its base, or a part of its metaclass. */
export function runsOnDefinition({ graph }: WorkspaceView, { name, file }: GraphNode, owner: GraphNode): boolean {
  const { definitionHook, metaclass } = file.language.changes ?? {}
  if (definitionHook?.test(name)) return true
  return (
    metaclass !== undefined && [owner, ...ancestorsOf(graph, owner)].some(({ signature }) => metaclass.test(signature))
  )
}

/** A base from outside calls what it likes, and so does code that works a member's name out. */
const mayBeCalledUnseen = perRevisionOf((view, owner: GraphNode): boolean =>
  [owner, ...ancestorsOf(view.graph, owner)].some((type) => {
    const { file, startLine, endLine } = type
    const isUnseen = verdictsOf(view, file).some(
      ({ from, isBase, name, target }) =>
        isBase && from === type && typeof target === 'string' && !file.language.changes?.plainBase?.test(name),
    )
    return (
      isUnseen ||
      (view.lines(file.path) ?? []).slice(startLine - 1, endLine).some((text) => WORKS_OUT_A_NAME.test(text))
    )
  }),
)

const TEMPLATE = /\.(?:x?html?|xml|txt|ya?ml|j2|jinja2?|njk|mako|pt|tm?pl|ejs|hbs|mustache|liquid|ftlh?|vm|jsp)$/

const membersInTemplate = perFile((view, { path }): string[] =>
  (view.lines(path) ?? []).flatMap((line) => /(?:\{\{|\{%|\$\{|<%).*/.exec(line)?.[0].match(/(?<=\.)[\w$]+/g) ?? []),
)

const namedInTemplates = perRevision(
  (view) =>
    new Set(view.text.plainFiles.flatMap((file) => (TEMPLATE.test(file.path) ? membersInTemplate(view, file) : []))),
)

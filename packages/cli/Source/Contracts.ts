// No plugin imports a sibling, so each keeps its own copy of the graph members it uses. These hold the copies true.
import type { Graph as SuggesterGraph } from '../../graph-suggester/Source/Interface/Graph.ts'
import type { Graph as ContextGraph } from '../../workspace-context/Source/Interface/Graph.ts'
import type { WorkspaceGraph } from '../../workspace-graph/Source/Interface/Service.ts'

type Satisfies<Real extends Copy, Copy> = Real

export type GraphForContext = Satisfies<WorkspaceGraph, ContextGraph>
export type GraphForSuggester = Satisfies<WorkspaceGraph, SuggesterGraph>

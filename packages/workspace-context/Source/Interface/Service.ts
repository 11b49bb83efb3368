import type { Target } from './Graph.ts'
import type { Lens, Packet, PacketFocus } from './Packet.ts'

export interface PacketRequest extends Target {
  /** A name, `Class.method`, a path, `path:line`, a phrase or `@changes`. With none, the workspace overview. */
  query?: string | undefined
  /** A node's id. It wins over `query`. */
  id?: string | undefined
  lens?: string | undefined
  /** The target in tokens, held between 100 and `budgetMaximum`. */
  budget?: number | undefined
  /** The version that the caller holds of the focus's file; by default the last one that `caller` was given. */
  callerVersion?: string | undefined
  /** Who asks: an agent's session id. */
  caller?: string | undefined
}

export interface Statistics {
  /** Packets built. A memo hit builds none. */
  packets: number
  /** Their tokens together. */
  tokens: number
  clamps: number
  memoHits: number
  memoSize: number
  invalidations: number
  /** The policy in force. This plugin only reports it. */
  policy: Readonly<Record<string, 'auto' | 'approve'>>
}

/** The `workspaceContext` service. */
export interface WorkspaceContext {
  /** Rejects only for a bad request or a cancelled one: trouble with the graph is told in the packet's OPEN. */
  packet(request?: string | PacketRequest): Promise<Packet>
  lenses(): readonly Lens[]
  /** The focus of the last packet that this caller got with one. */
  focusOf(caller: string): PacketFocus | undefined
  statistics(): Statistics
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    workspaceContext: WorkspaceContext
  }
}

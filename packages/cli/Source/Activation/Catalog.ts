import suggester from '../../../graph-suggester/package.json' with { type: 'json' }
import longSource from '../../../long-source/package.json' with { type: 'json' }
import threeTier from '../../../mnemon-three-tier/package.json' with { type: 'json' }
import context from '../../../workspace-context/package.json' with { type: 'json' }
import graph from '../../../workspace-graph/package.json' with { type: 'json' }

export interface Part {
  /** The folder under `packages/`. For a plugin it is also the row id and the section of `settings.yaml`. */
  folder: string
  name: string
  version: string
}

function part(folder: string, { name, version }: { name: string; version: string }): Part {
  return { folder, name, version }
}

export const graphPlugin = part('workspace-graph', graph)

/** The parts that join a profile as bundles, each with one row. */
export const plugins: Part[] = [
  graphPlugin,
  part('workspace-context', context),
  part('graph-suggester', suggester),
  part('long-source', longSource),
]

/** It has no row of its own: an override puts it in the place of the Starter's package of the same name. */
export const strategy = part('mnemon-three-tier', threeTier)

export const parts = [...plugins, strategy]

export const starter = {
  name: 'dsh-mnemon',
  range: threeTier.peerDependencies['dsh-mnemon'],
  testedVersion: threeTier.devDependencies['dsh-mnemon'],
}

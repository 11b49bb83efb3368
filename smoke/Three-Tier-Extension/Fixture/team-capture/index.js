import { installMemory } from 'dsh-mnemon/extension-sdk'
import { defineThreeTierExtension } from 'dsh-mnemon-strategy-default-three-tier/extension-sdk'

export const name = 'dsh-mnemon-strategy-team-capture'
export const inject = ['mnemonMemory']

const extension = defineThreeTierExtension({
  typeId: 'team-capture',
  packageName: name,
  slot: 'capture',
  contribute: () => ({ instruction: 'Record who owns each service.', actionIds: ['remember'] }),
})

export function apply(ctx) {
  installMemory(ctx, { strategyExtensions: [extension] })
}

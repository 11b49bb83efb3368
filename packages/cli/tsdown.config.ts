import { packageBuild } from '../../plugin-kit/Source/Build/Preset.ts'
import { graphBuild } from '../workspace-graph/Source/Build.ts'

const { entry, define } = graphBuild()

export default packageBuild({
  entry: { Main: 'Source/Main.ts', Probe: 'Source/Doctor/Probe.ts', ...entry },
  define,
  dts: false,
})

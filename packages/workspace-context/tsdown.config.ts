import { packageBuild } from '../../plugin-kit/Source/Build/Preset.ts'

export default packageBuild()

import { existsSync } from 'node:fs'
import { isMap, isPair, visit } from 'yaml'
import { strategy } from './Catalog.ts'
import type { Profile } from './Profile.ts'
import { YamlFile } from './YamlFile.ts'

const overridePath = ['overrides', strategy.name]

/** What the profile's `pnpm-workspace.yaml` puts in the published strategy's place. */
export function overrideOf(profile: Profile): string | undefined {
  const spec = new YamlFile(profile.workspaceFile).document.getIn(overridePath)
  return spec == null ? undefined : String(spec)
}

/** Sets the override, or removes it. It takes effect with the next install. */
export function setOverride(profile: Profile, spec: string | undefined): void {
  const file = new YamlFile(profile.workspaceFile)
  const { document } = file
  const given = document.get('overrides', true)
  if (spec !== undefined) {
    if (!isMap(given)) {
      const comment = (given as { comment?: string } | undefined)?.comment
      document.set('overrides', Object.assign(document.createNode({}), { commentBefore: comment }))
    }
    document.setIn(overridePath, spec)
  } else if (isMap(given)) {
    const index = given.items.findIndex(({ key }) => String(key) === strategy.name)
    const [removed] = index < 0 ? [] : given.items.splice(index, 1)
    const emptied = given.items.length === 0 && document.delete('overrides')
    keepComments(file, [emptied ? given : undefined, removed?.key, removed?.value])
  }
  file.save()
  forgetResolution(profile)
}

function keepComments({ document }: YamlFile, removed: unknown[]): void {
  const nodes = removed as ({ commentBefore?: string; comment?: string } | undefined)[]
  const comments = [...nodes.flatMap((node) => [node?.commentBefore, node?.comment]), document.comment]
  document.comment = comments.filter(Boolean).join('\n') || null
}

/**
 * pnpm refuses a lockfile that names a tarball which the override no longer does. Without the strategy's entries it
 * resolves that one package again, and the Starter and all else keep their versions.
 */
function forgetResolution(profile: Profile): void {
  if (!existsSync(profile.lockFile)) return
  const lock = new YamlFile(profile.lockFile)
  visit(lock.document, {
    Pair(_index, { key }, path) {
      const parent = path.at(-2)
      const isUse =
        String(key) === strategy.name && isPair(parent) && /^(optionalD|d)ependencies$/.test(String(parent.key))
      return isUse || String(key).startsWith(`${strategy.name}@`) ? visit.REMOVE : undefined
    },
  })
  lock.save()
}

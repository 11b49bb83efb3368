import type { Command } from 'commander'
import { parts } from '../Activation/Catalog.ts'
import type { Step } from '../Activation/Plan.ts'
import { profileName, withOnly, type Selection } from '../Activation/Selection.ts'
import { note, printResult } from '../Output.ts'
import { withExamples } from '../Usage.ts'

const wording: Record<Step['action'], [planned: string, done: string]> = {
  install: ['install', 'installed'],
  replace: ['replace', 'replaced'],
  enable: ['enable', 'enabled'],
  mount: ['mount', 'mounted'],
  disable: ['disable', 'disabled'],
  remove: ['remove', 'removed'],
  unmount: ['unmount', 'unmounted'],
}

const closing = {
  activate: 'Restart dsh to load the plugins; dsh-orient doctor checks them.',
  deactivate: 'Restart dsh to unload the plugins. Your settings, ledgers, indexes, runs and memories are kept.',
}

function declareChange(program: Command, name: 'activate' | 'deactivate', description: string): void {
  const examples = ['web', 'headless --only workspace-graph,workspace-context', 'web --dry-run']
  withOnly(withExamples(program.command(name), ...examples.map((rest) => `${name} --profile ${rest}`)))
    .description(description)
    .requiredOption('--profile <name>', 'the dsh profile, such as web or headless', profileName)
    .option('--dry-run', 'say what would change, and change nothing')
    .action(async ({ profile, only, dryRun = false }: Selection & { dryRun?: boolean }, command: Command) => {
      const [changes, { Profile }] = await Promise.all([
        import('../Activation/Change.ts'),
        import('../Activation/Profile.ts'),
      ])
      const { steps, notes } = await changes[name](new Profile(profile), only ?? parts, dryRun)
      const lines = steps.map(
        ({ action, part }) => `${dryRun ? `would ${wording[action][0]}` : wording[action][1]} ${part.folder}`,
      )
      if (steps.length === 0) lines.push(`Nothing to change in profile ${profile}.`)
      else if (!dryRun) lines.push(closing[name])
      const value = {
        profile,
        dryRun,
        steps: steps.map(({ action, part }) => ({ action, folder: part.folder })),
        notes,
      }
      await printResult(command, value, lines.join('\n'))
      for (const text of notes) note(`note: ${text}`)
    })
}

export function declareActivate(program: Command): void {
  declareChange(program, 'activate', "install and enable Orient's plugins in a dsh profile")
}

export function declareDeactivate(program: Command): void {
  declareChange(program, 'deactivate', "take Orient's plugins out of a dsh profile, and keep your data")
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Composition, Obstacle } from '../Activation/Composition.ts'
import { complaintOf, tryDsh } from '../Activation/Dsh.ts'
import type { Profile } from '../Activation/Profile.ts'

export type Boot = { running: { name: string; hasActiveChild: boolean }[] } | Obstacle

const marker = 'dsh-orient-probe:'
const longestBootSeconds = 90

const pins = {
  cordis: '4.0.1',
  cosmokit: '1.8.2',
  schemastery: '3.18.1',
  'cordis-plugin-loader': '1.0.2',
  'cordis-plugin-include': '1.0.6',
  'cordis-plugin-hmr': '1.0.16',
  'cordis-plugin-group': '1.0.1',
  'cordis-plugin-timer': '1.1.3',
}

function diagnose(complaint: string): Obstacle {
  if (!complaint.includes('requires the Cordis HMR service')) {
    return {
      cause: complaint,
      remedy: 'fix what dsh names; if it names an Orient plugin, run dsh-orient activate again',
    }
  }
  const overrides = Object.entries(pins).map(([name, version]) => `  '@deepseek-ai/${name}': ${version}`)
  return {
    cause: 'dsh "requires the Cordis HMR service": it was installed with newer Cordis packages than it can run',
    remedy: [
      'install dsh again in a folder of its own, with this in its pnpm-workspace.yaml',
      'overrides:',
      ...overrides,
    ].join('\n'),
  }
}

/** Starts the real host on the profile, with no task and no browser, sees what runs, and stops it. */
export async function bootOnce(profile: Profile, composition: Composition): Promise<Boot> {
  const rowsOf = (app: string): string[] =>
    composition.rows.filter((row) => String(row.get('name')).startsWith(app)).map((row) => String(row.get('id')))
  const probe = pathToFileURL(join(import.meta.dirname, 'Probe.js')).href
  const overlay = [
    ...rowsOf('@deepseek-ai/dsh-headless').map((id) => ({ id, disabled: true })),
    { insert: [{ id: 'dsh-orient-probe', name: probe, config: { marker } }] },
  ]
  const appArgs = profile.hasBundle('@deepseek-ai/dsh-web-app') ? ['--no-open', '--port', '0'] : []

  // It is also the host's working folder, so that no project's `.env` is loaded and no plugin writes into one.
  const folder = mkdtempSync(join(tmpdir(), 'dsh-orient-'))
  const timeout = AbortSignal.timeout(longestBootSeconds * 1000)
  try {
    const file = join(folder, 'probe.yml')
    writeFileSync(file, JSON.stringify(overlay))
    const outcome = await tryDsh(['--profile', profile.name, '--patch', file, ...appArgs], timeout, folder)
    const report = outcome.stdout.split('\n').find((line) => line.startsWith(marker))
    if (report && (outcome.ok || !/^\w*Error\b/m.test(outcome.output)))
      return { running: JSON.parse(report.slice(marker.length)) as [] }
    return diagnose(
      timeout.aborted
        ? `dsh was not up after ${longestBootSeconds} s`
        : complaintOf(outcome) || 'dsh ended without a word',
    )
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
